import { useMutation } from '@tanstack/react-query';
import type { ImportKind, ReadingOptions } from '@domain/integrations/imports/imports';
import { api, dataOf } from '../../../shared/api/client';
import { multipart } from '../../../shared/api/multipart';
import type { Command } from '../../../shared/api/types';
import type { ImportResult, ReadSheet, ReadStatement } from './import-queries';

export interface Upload extends ReadingOptions {
  file: File;
}

const copies = new WeakMap<File, Promise<File>>();

/** A browser will not read a chosen file once it has been saved again, and what is posted must be what was previewed. */
function asFirstRead(file: File): Promise<File> {
  const copy = copies.get(file) ?? file.arrayBuffer().then((bytes) => new File([bytes], file.name));
  copies.set(file, copy);
  return copy;
}

async function fieldsOf({
  file,
  columns = {},
  ...options
}: Upload): Promise<Omit<Upload, 'columns'> & { columns: string }> {
  return {
    ...options,
    file: await asFirstRead(file),
    columns: Object.entries(columns)
      .map((choice) => choice.join('='))
      .join(),
  };
}

/** A tender's lanes or, with its id, a carrier's bids on them. */
export function useReadTenderSheet(id: string | undefined): Command<Upload, ReadSheet> {
  return useMutation({
    async mutationFn(upload) {
      const call = await multipart({ ...(await fieldsOf(upload)), askForColumns: true });
      const { data } = await dataOf(
        id
          ? api.POST('/api/v0.1/tenders/bid-sheet/{id}', { params: { path: { id } }, ...call })
          : api.POST('/api/v0.1/tenders/lane-sheet', call),
      );
      return { ...data, kind: id ? 'bids' : 'lanes' };
    },
  });
}

export function useSendFile(
  kind: ImportKind,
  { dryRun }: { dryRun: boolean },
): Command<Upload, ImportResult> {
  return useMutation({
    mutationFn: async (upload) => {
      const body = { ...(await fieldsOf(upload)), askForColumns: dryRun, dryRun };
      return (await dataOf(api.POST(`/api/v0.1/${kind}/import`, await multipart(body)))).data;
    },
  });
}

export function useSendStatement({ dryRun }: { dryRun: boolean }): Command<Upload, ReadStatement> {
  return useMutation({
    async mutationFn(upload) {
      const call = await multipart({ ...(await fieldsOf(upload)), askForColumns: dryRun, dryRun });
      return {
        ...(await dataOf(api.POST('/api/v0.1/admin/statements/import', call))).data,
        kind: 'statement',
      };
    },
  });
}
