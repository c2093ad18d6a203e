import type { ReactNode } from 'react';
import type { ImportKind } from '@domain/integrations/imports/imports';
import { ColumnGuide } from './column-guide';
import { useSendFile } from './import-commands';
import { ImportPreview } from './import-preview';
import { SheetReader } from './sheet-reader';

/** A file, and what it would do before it does it. */
export function ImportForm({
  kind,
  onStarted,
}: {
  kind: ImportKind;
  onStarted: (id: string) => void;
}): ReactNode {
  const check = useSendFile(kind, { dryRun: true });
  const start = useSendFile(kind, { dryRun: false });
  // The form stays for a moment after its success, until the report is drawn.
  const isStarted = start.isPending || start.isSuccess;
  return (
    <SheetReader check={check} guide={<ColumnGuide kind={kind} />} isHeld={isStarted}>
      {(preview, upload) => (
        <ImportPreview
          preview={preview}
          isImporting={isStarted}
          onImport={() => start.mutate(upload, { onSuccess: ({ _id = '' }) => onStarted(_id) })}
        />
      )}
    </SheetReader>
  );
}
