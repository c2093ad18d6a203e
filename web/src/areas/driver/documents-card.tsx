import { type ReactNode, useEffect, useState } from 'react';
import { downloadUrl } from '../../shared/files/upload-url';
import { download } from './download';
import { Icon } from './icon';
import { useLabels } from './labels/use-labels';
import { keepDocuments, type LoadDocument } from './offline/kept-documents';
import { token } from './open-trip';

/** One round at a time, so that a slow file is not fetched twice. */
let latestRound = Promise.resolve();

export function DocumentsCard({ documents }: { documents: LoadDocument[] }): ReactNode {
  const { labels } = useLabels();
  const [files, setFiles] = useState<Partial<Record<string, File>>>({});
  useEffect(() => {
    let isLatest = true;
    const remember = (id: string, file: File): void =>
      setFiles((had) => (had[id] ? had : { ...had, [id]: file }));
    latestRound = latestRound
      .then(() => (isLatest ? keepDocuments(token, documents, remember) : undefined))
      .catch(() => undefined);
    return () => {
      isLatest = false;
    };
  }, [documents]);
  if (documents.length === 0) return null;
  return (
    <section className="card">
      <h2>{labels.documents.title}</h2>
      {documents.map((document) => {
        const file = files[document._id];
        return file ? (
          <button key={document._id} className="button document" onClick={() => download(file)}>
            <Icon name="check" /> <bdi>{document.name}</bdi> <small>{labels.documents.kept}</small>
          </button>
        ) : (
          <a
            key={document._id}
            className="button document"
            href={downloadUrl(document.file)}
            target="_blank"
            rel="noreferrer"
          >
            <Icon name="download" /> <bdi>{document.name}</bdi> <small>{labels.documents.notKept}</small>
          </a>
        );
      })}
    </section>
  );
}
