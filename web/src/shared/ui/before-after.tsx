import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { COLORS } from '../theme/colors';

export interface Comparison {
  name: string;
  before: ReactNode;
  after: ReactNode;
  isTotal?: boolean;
}

interface BeforeAfterProps {
  headings: [subject: string, before: string, after: string];
  rows: Comparison[];
}

const TABLE = {
  width: '100%',
  tableLayout: 'fixed',
  borderCollapse: 'collapse',
  typography: 'body2',
  'th, td': {
    p: 0.75,
    textAlign: 'start',
    verticalAlign: 'top',
    whiteSpace: 'pre-line',
    overflowWrap: 'anywhere',
  },
  'th:first-of-type': { width: '28%', pl: 0 },
  th: { fontWeight: 400, color: 'text.secondary' },
  'thead th': { typography: 'caption' },
  'tbody tr': { borderTop: 1, borderColor: 'divider' },
  'td:last-of-type': { fontWeight: 600, bgcolor: COLORS.tealWash },
};

/** What is, beside what would be. */
export function BeforeAfter({ headings, rows }: BeforeAfterProps): ReactNode {
  return (
    <Box component="table" sx={TABLE}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, before, after, isTotal }) => (
          <Box component="tr" key={name} sx={{ fontWeight: isTotal ? 600 : undefined }}>
            <th scope="row">{isTotal ? <strong>{name}</strong> : name}</th>
            <td>{before}</td>
            <td>{after}</td>
          </Box>
        ))}
      </tbody>
    </Box>
  );
}
