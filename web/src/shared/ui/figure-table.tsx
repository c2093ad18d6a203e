import { Card, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { TABLE } from '../theme/table-style';

interface FigureTableProps {
  label: string;
  headings: ReactNode[];
  /** How many columns are words. The rest are figures. */
  textColumns?: number;
  rows: ReactNode[][];
  totals?: ReactNode[];
}

export function FigureTable({ label, headings, textColumns = 1, rows, totals }: FigureTableProps): ReactNode {
  const cells = (values: ReactNode[]): ReactNode =>
    values.map((value, index) => (
      <TableCell key={index} align={index < textColumns ? 'left' : 'right'}>
        {value}
      </TableCell>
    ));
  return (
    <Card
      role="group"
      aria-label={label}
      tabIndex={0}
      sx={{ ...TABLE, overflowX: 'auto', 'tbody tr:last-of-type td': { border: 0 } }}
    >
      <Table size="small">
        <TableHead>
          <TableRow>{cells(headings)}</TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, index) => (
            <TableRow key={index}>{cells(row)}</TableRow>
          ))}
          {totals && (
            <TableRow sx={{ bgcolor: 'background.default', td: { fontWeight: 600 } }}>
              {cells(totals)}
            </TableRow>
          )}
        </TableBody>
      </Table>
    </Card>
  );
}
