import type { UseQueryResult } from '@tanstack/react-query';
import { SECOND_MS } from '@domain/core/calendar';
import type { SheetKind } from '@domain/integrations/imports/imports';
import { api, type Page } from '../../../shared/api/client';
import { usePage, useRead } from '../../../shared/api/reads';
import type { QueryOf, Schemas } from '../../../shared/api/types';

const IMPORTS = 'imports';

export type Import = Schemas['ImportView'];
export type ImportResult = Schemas['ImportResultView'];
export type ImportRow = Schemas['ImportRowView'];

/** How a file was read, whatever its rows are for. */
export type ReadFile = Omit<Schemas['SheetView'], 'rows' | 'counts'> & { kind: SheetKind };
export type ReadSheet = Schemas['SheetView'] & { kind: RowKind };
export type ReadStatement = Schemas['StatementView'] & { kind: 'statement' };
/** Those whose rows become records, or fill a form. */
export type RowKind = Exclude<SheetKind, 'statement'>;

export function useImport(id: string): UseQueryResult<Import> {
  return useRead([IMPORTS, id], () => api.GET('/api/v0.1/imports/{id}', { params: { path: { id } } }), {
    refetchInterval: ({ state }) => (state.data?.status === 'running' ? SECOND_MS : false),
  });
}

export function useImportRows(
  id: string,
  query: QueryOf<'/imports/rows/{id}'>,
): UseQueryResult<Page<ImportRow>> {
  return usePage([IMPORTS, id, 'rows', query], () =>
    api.GET('/api/v0.1/imports/rows/{id}', { params: { path: { id }, query } }),
  );
}
