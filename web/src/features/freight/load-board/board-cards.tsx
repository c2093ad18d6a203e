import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { DividedList } from '../../../shared/ui/divided-list';
import { BidForm } from './bid-form';
import { BidNotes, hasNotes } from './bid-notes';
import type { RowProps } from './board-table';
import { LoadCargo, LoadDates, LoadDistance, LoadName, LoadPrice } from './load-facts';
import { useRowBid } from './use-row-bid';

const FACTS = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: 1,
  '& > :nth-child(even)': { textAlign: 'end' },
};

function BoardCard({ load, offered }: RowProps): ReactNode {
  const bid = useRowBid(load);
  return (
    <Stack component="li" spacing={1} sx={{ px: 2, py: 1.5 }}>
      <Box sx={FACTS}>
        <LoadName load={load} />
        <LoadPrice load={load} />
        <LoadDates load={load} />
        <LoadDistance load={load} />
      </Box>
      <LoadCargo load={load} />
      <div>
        <BidForm load={load} bid={bid} offered={offered} movesOn={false} />
      </div>
      {hasNotes(bid) && <BidNotes load={load} bid={bid} isWide={false} />}
    </Stack>
  );
}

export function BoardCards({ rows }: { rows: RowProps[] }): ReactNode {
  return (
    <DividedList>
      {rows.map((row) => (
        <BoardCard key={row.load.orderId} {...row} />
      ))}
    </DividedList>
  );
}
