import type { TablePaginationProps } from '@mui/material';
import type { ReactNode } from 'react';
import { Pagination, useListContext, useTranslate } from 'react-admin';
import { isolate } from '@domain/core/language';
import { formatCount, formatNumber } from '../../../shared/format/numbers';

const PAGE_SIZES = [10, 25, 50, 100];

/** Says "10,000+" where the server stops counting. */
export function Pager(): ReactNode {
  const translate = useTranslate();
  // `Pagination` hands these on to MUI, though its own type does not list them.
  const handedOn: Pick<TablePaginationProps, 'showFirstButton' | 'labelDisplayedRows'> = {
    showFirstButton: useListContext().page > 2,
    labelDisplayedRows: ({ from, to, count }) =>
      translate('ra.navigation.page_range_info', {
        offsetBegin: formatNumber(from),
        offsetEnd: formatNumber(to),
        total: isolate(formatCount(count)),
      }),
  };
  return <Pagination {...handedOn} rowsPerPageOptions={PAGE_SIZES} sx={{ display: 'block' }} />;
}
