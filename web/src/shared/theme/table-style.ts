import { COLORS } from './colors';

export const TABLE = {
  // On a narrow screen it scrolls inside its card, rather than squeeze each name into a tall column.
  '&& table': { width: { xs: 'max-content', md: '100%' }, minWidth: '100%' },
  '.MuiTableCell-root': {
    maxWidth: { xs: 260, md: 'none' },
    borderColor: 'divider',
    fontVariantNumeric: 'tabular-nums',
  },
  '.MuiTableCell-root:not(.MuiTableCell-paddingCheckbox)': {
    px: 1.25,
    py: 1.25,
    '&:first-of-type': { pl: 2 },
    '&:last-of-type': { pr: 2 },
  },
  '&& .MuiTableCell-head': {
    position: 'static',
    fontSize: '0.8125rem',
    fontWeight: 600,
    lineHeight: 1.3,
    color: 'text.secondary',
    bgcolor: COLORS.tealWash,
  },
  '.MuiTableSortLabel-root:not(.Mui-active) .MuiTableSortLabel-icon': { display: 'none' },
  '.MuiTableCell-alignRight.MuiTableCell-body, time, bdi[dir=ltr]': { whiteSpace: 'nowrap' },
};
