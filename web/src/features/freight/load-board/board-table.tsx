import { Card, Table, TableBody, TableCell, TableHead, TableRow, TableSortLabel } from '@mui/material';
import type { ReactNode } from 'react';
import type { LoadSort } from '@domain/freight/load-board';
import { useLocale } from '../../../shared/i18n/locale';
import { useListAddress } from '../../../shared/routing/list-address';
import { TABLE } from '../../../shared/theme/table-style';
import { BidForm } from './bid-form';
import { BidNotes, hasNotes } from './bid-notes';
import type { OpenLoad } from './board-search';
import { LoadCargo, LoadDates, LoadDistance, LoadName, LoadPrice } from './load-facts';
import { useRowBid } from './use-row-bid';

/** A heading takes its sorts in turn. */
const COLUMNS: {
  name: 'load' | 'pickUp' | 'truck' | 'distance' | 'bookNow' | 'offer';
  width?: number;
  sorts?: LoadSort[];
}[] = [
  { name: 'load' },
  { name: 'pickUp', width: 150, sorts: ['pickUpDate'] },
  { name: 'truck', width: 190 },
  { name: 'distance', width: 105, sorts: ['shortest', 'longest'] },
  { name: 'bookNow', width: 125, sorts: ['pricePerKm'] },
  { name: 'offer', width: 215 },
];
const DESCENDING: LoadSort[] = ['longest', 'pricePerKm'];

const DENSE = { tableLayout: 'fixed', '&& .MuiTableBody-root .MuiTableCell-root': { py: 0.5 } };

export interface RowProps {
  load: OpenLoad;
  /** The price of the reader's pending offer on it. */
  offered: number | undefined;
}

function BoardRow({ load, offered }: RowProps): ReactNode {
  const bid = useRowBid(load);
  return (
    <>
      <TableRow sx={hasNotes(bid) ? { '& > *': { borderBottom: 0 } } : undefined}>
        <TableCell component="th" scope="row">
          <LoadName load={load} />
        </TableCell>
        {[LoadDates, LoadCargo, LoadDistance, LoadPrice].map((Fact, column) => (
          <TableCell key={column}>
            <Fact load={load} />
          </TableCell>
        ))}
        <TableCell>
          <BidForm load={load} bid={bid} offered={offered} movesOn />
        </TableCell>
      </TableRow>
      {hasNotes(bid) && (
        <TableRow>
          <TableCell colSpan={COLUMNS.length}>
            <BidNotes load={load} bid={bid} isWide />
          </TableCell>
        </TableRow>
      )}
    </>
  );
}

export function BoardTable({ rows, sort }: { rows: RowProps[]; sort: LoadSort }): ReactNode {
  const { t } = useLocale();
  const { change } = useListAddress();
  const isDescending = DESCENDING.includes(sort);
  return (
    <Card sx={TABLE}>
      <Table aria-label={t('loadBoard.tab.loads')} sx={DENSE}>
        <TableHead>
          <TableRow>
            {COLUMNS.map(({ name, width, sorts }) => {
              const direction = sorts?.includes(sort) && (isDescending ? 'desc' : 'asc');
              return (
                <TableCell key={name} sortDirection={direction} sx={{ width }}>
                  {sorts ? (
                    <TableSortLabel
                      active={Boolean(direction)}
                      direction={isDescending ? 'desc' : 'asc'}
                      onClick={() => change({ sort: sorts[(sorts.indexOf(sort) + 1) % sorts.length] ?? '' })}
                    >
                      {t(`loadBoard.column.${name}`)}
                    </TableSortLabel>
                  ) : (
                    t(`loadBoard.column.${name}`)
                  )}
                </TableCell>
              );
            })}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row) => (
            <BoardRow key={row.load.orderId} {...row} />
          ))}
        </TableBody>
      </Table>
    </Card>
  );
}
