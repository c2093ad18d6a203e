import type { Schemas } from '../../../shared/api/types';
import { downloadUrl } from '../../../shared/files/upload-url';

export type LoadDocument = Schemas['LoadDocumentView'];

/** Plain http has no caches. There a document is only a link. */
const CAN_KEEP = 'caches' in globalThis;

function cacheOf(token: string): string {
  return `driver-documents-${token}`;
}

/** Not by its link, which is signed anew each time. */
function keyOf({ _id }: LoadDocument): string {
  return `/driver/documents/${_id}`;
}

async function keep(cache: Cache, document: LoadDocument): Promise<File | undefined> {
  if (!(await cache.match(keyOf(document)))) {
    const response = await fetch(downloadUrl(document.file));
    if (response.ok) await cache.put(keyOf(document), response);
  }
  const bytes = await (await cache.match(keyOf(document)))?.blob();
  return bytes && new File([bytes], document.name, { type: bytes.type });
}

/** Fetches those that the phone lacks, drops those that the client removed, and tells of each that it has. */
export async function keepDocuments(
  token: string,
  documents: LoadDocument[],
  onKept: (id: string, file: File) => void,
): Promise<void> {
  if (!CAN_KEEP) return;
  if (documents.length === 0) return forgetDocuments(token);
  const cache = await caches.open(cacheOf(token));
  for (const request of await cache.keys())
    if (!documents.some((each) => request.url.endsWith(keyOf(each)))) await cache.delete(request);
  for (const document of documents) {
    // Without signal or room it stays a link, and the next round tries again.
    const file = await keep(cache, document).catch(() => undefined);
    if (file) onKept(document._id, file);
  }
}

export async function forgetDocuments(token: string): Promise<void> {
  if (CAN_KEEP) await caches.delete(cacheOf(token));
}
