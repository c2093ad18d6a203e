import { useMediaQuery } from '@mui/material';
import { type ListAddress, type PageSizes, useListAddress } from './list-address';

export const TABLE_PAGES: PageSizes = { choices: [10, 25, 50, 100], usual: 50 };

interface TableAddress<Name extends string> extends ListAddress {
  isTable: boolean;
  sort: `${'' | '-'}${Name | 'created_at'}`;
}

/** The address of a list that is a table on a wide screen, and cards on any other. */
export function useTableAddress<const Name extends string>(
  sorts: readonly Name[],
  { mayBeTable = true } = {},
): TableAddress<Name> {
  const isTable = useMediaQuery((theme) => theme.breakpoints.up('lg'), { noSsr: true }) && mayBeTable;
  const address = useListAddress(isTable ? TABLE_PAGES : undefined);
  const known = [...sorts, 'created_at' as const].flatMap((name) => [
    `${name}` as const,
    `-${name}` as const,
  ]);
  return {
    ...address,
    isTable,
    sort: known.find((sort) => sort === address.params.get('sort')) ?? '-created_at',
  };
}
