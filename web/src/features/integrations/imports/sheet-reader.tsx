import { Alert } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { describeError } from '../../../shared/api/api-error';
import type { Command } from '../../../shared/api/types';
import { useLocale } from '../../../shared/i18n/locale';
import { ColumnMapping } from './column-mapping';
import { FileDrop } from './file-drop';
import { FileReading } from './file-reading';
import type { Upload } from './import-commands';
import type { ReadFile } from './import-queries';
import { ImportQuestion } from './import-question';

interface SheetReaderProps<Result> {
  check: Command<Upload, Result>;
  /** Shown until a file has been read. */
  guide: ReactNode;
  isHeld?: boolean;
  children: (result: Result, upload: Upload) => ReactNode;
}

/** Choosing a file, and answering what it leaves open. */
export function SheetReader<Result extends ReadFile>({
  check,
  guide,
  isHeld = false,
  children,
}: SheetReaderProps<Result>): ReactNode {
  const { t } = useLocale();

  const { variables: upload, data: preview } = check;
  // It outlasts a choice that is refused, such as of an empty sheet, so that another can be made.
  const [lastRead, setLastRead] = useState<Result>();
  const [isMapping, setIsMapping] = useState(false);

  const isBusy = check.isPending || isHeld;

  function read(next: Upload): void {
    if (next.file !== upload?.file) setLastRead(undefined);
    setIsMapping(false);
    check.mutate(next, { onSuccess: setLastRead });
  }

  function review(): ReactNode {
    if (!upload || !preview) return !check.isPending && guide;
    const [question] = preview.questions;
    if (isMapping || question?.option === 'columns') {
      return (
        <ColumnMapping
          preview={preview}
          onChoose={(columns) => read({ ...upload, columns: { ...upload.columns, ...columns } })}
          onCancel={question?.option === 'columns' ? undefined : () => setIsMapping(false)}
        />
      );
    }
    if (question) {
      return (
        <ImportQuestion
          question={{ ...question, option: question.option }}
          columns={preview.columns}
          decimalMark={upload.decimalMark}
          onAnswer={(answer) => read({ ...upload, ...answer })}
        />
      );
    }
    return children(preview, upload);
  }

  return (
    <>
      <FileDrop file={upload?.file} isBusy={isBusy} onChoose={(file) => read({ file })} />
      {upload && lastRead && (
        <FileReading
          result={lastRead}
          upload={upload}
          isBusy={isBusy}
          onChange={read}
          onMapColumns={preview && !isMapping ? () => setIsMapping(true) : undefined}
        />
      )}
      {check.error && <Alert severity="error">{describeError(t, check.error)}</Alert>}
      {review()}
    </>
  );
}
