import { useMutation } from '@tanstack/react-query';
import type { ImportKind } from '@domain/integrations/imports/imports';
import { send, WITHOUT_TIMEOUT } from '../../../shared/api/client';
import type { Command } from '../../../shared/api/types';
import { saveFile } from '../../../shared/files/save-file';

export type Filters = Record<string, string | number | boolean | undefined>;

export type DownloadPath =
  | `${ImportKind}/import/template`
  | `${ImportKind}/my-${ImportKind}/export`
  | `reports/${string}/export`
  | `tenders/bid-sheet/${string}`
  | 'tenders/lane-sheet/template'
  | 'credit/my-movements/export'
  | `invoices/${string}/xml`
  | 'invoices/my-invoices/archive';

export function useDownload(
  path: DownloadPath,
  fileName: string,
): Command<{ extension: string; query: Filters }> {
  return useMutation({
    async mutationFn({ extension, query }) {
      const params = new URLSearchParams();
      for (const [name, value] of Object.entries(query)) if (value) params.set(name, String(value));
      const response = await send(new Request(`/api/v0.1/${path}?${params}`), WITHOUT_TIMEOUT);
      saveFile(await response.blob(), `${fileName}.${extension}`);
    },
  });
}
