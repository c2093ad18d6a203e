import { Card } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import { PLAIN_LIST } from '../theme/styles';

/** A card of list items, with a line between them. */
export function DividedList({ children }: PropsWithChildren): ReactNode {
  return (
    <Card component="ul" sx={{ ...PLAIN_LIST, '& > li + li': { borderTop: 1, borderColor: 'divider' } }}>
      {children}
    </Card>
  );
}
