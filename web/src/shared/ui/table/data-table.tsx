import {
  Box,
  Checkbox,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  TableSortLabel,
} from '@mui/material';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useId } from 'react';
import { useNavigate } from 'react-router';
import { isolate } from '@domain/core/language';
import { useLocale } from '../../i18n/locale';
import { useListAddress } from '../../routing/list-address';
import { COLORS } from '../../theme/colors';
import { VISUALLY_HIDDEN } from '../../theme/styles';
import type { Selection } from './use-selection';

export interface Column<Row> {
  heading: string;
  /** The name by which the server sorts it. */
  sort?: string;
  isFigure?: boolean;
  cell: (row: Row) => ReactNode;
}

export interface DataTableProps<Row> {
  label: string;
  /** The first one names its row. */
  columns: Column<Row>[];
  /** The order in force: a column's `sort`, after a minus if descending. */
  sort: string;
  nameOf: (row: Row) => string;
  /** Where a click beside a row's controls leads. For the keyboard, a cell must link there too. */
  pathOf?: (row: Row) => string;
}

interface OwnProps<Row> {
  rows: Row[];
  selection?: Selection<Row>;
  /** How far from the window's top the headings stay. */
  topPx: number;
  onEnter: () => void;
}

const ROW_STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

const LOOK = {
  'th, td': { px: 1, py: 0.5, borderColor: 'divider', fontSize: '0.8125rem', lineHeight: 1.35 },
  'tr > :first-child:not(.MuiTableCell-paddingCheckbox)': { pl: 2 },
  '.MuiTableCell-paddingCheckbox': { width: 36, p: 0, pl: 0.5 },
  'thead th': { py: 1, fontWeight: 600, color: 'text.secondary', bgcolor: COLORS.tealWash },
  'tbody tr': { height: 38, '&:last-child > *': { border: 0 } },
  'tbody th': { fontWeight: 600 },
  'tbody p': { fontSize: 'inherit', lineHeight: 'inherit' },
  'bdi[dir=ltr], time': { whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' },
  '.MuiTableSortLabel-icon': { mx: 0.25, fontSize: 14 },
  '.MuiTableSortLabel-root:not(.Mui-active) .MuiTableSortLabel-icon': { opacity: 0.35 },
};

const CLAMPED = { display: '-webkit-box', WebkitBoxOrient: 'vertical', overflow: 'hidden' } as const;

/** What somebody typed, cut short so that no row can widen the table. */
export function Clipped({ text, isQuiet }: { text: string | undefined; isQuiet?: boolean }): ReactNode {
  if (!text) return null;
  return (
    <Box
      title={text}
      sx={{
        ...CLAMPED,
        WebkitLineClamp: isQuiet ? 1 : 2,
        overflowWrap: 'anywhere',
        minWidth: 72,
        ...(isQuiet && { color: 'text.secondary', fontWeight: 400 }),
      }}
    >
      <bdi>{text}</bdi>
    </Box>
  );
}

function Heading<Row>({ column, sort }: { column: Column<Row>; sort: string }): ReactNode {
  const { change } = useListAddress();
  const { heading, sort: name, isFigure } = column;
  const direction = sort === name ? 'asc' : name !== undefined && sort === `-${name}` && 'desc';
  return (
    <TableCell align={isFigure ? 'right' : 'left'} sortDirection={direction}>
      {name ? (
        <TableSortLabel
          active={Boolean(direction)}
          direction={direction || 'asc'}
          onClick={() => change({ sort: direction === 'asc' ? `-${name}` : name })}
        >
          {heading}
        </TableSortLabel>
      ) : (
        heading
      )}
    </TableCell>
  );
}

/** A page of records, with headings that sort the whole list through the address. */
export function DataTable<Row extends { _id: string }>(
  props: DataTableProps<Row> & OwnProps<Row>,
): ReactNode {
  const { label, columns, sort, nameOf, pathOf, rows, selection, topPx, onEnter } = props;
  const { t } = useLocale();
  const navigate = useNavigate();
  const keysId = useId();

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const step = ROW_STEPS[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    const boxes = [...(event.currentTarget.closest('table')?.querySelectorAll('input') ?? [])];
    if (step) boxes[boxes.findIndex((box) => box === event.target) + step]?.focus();
    else onEnter();
  }

  function open({ target }: MouseEvent, row: Row): void {
    const isControl = target instanceof Element && target.closest('a, button, .MuiTableCell-paddingCheckbox');
    if (pathOf && !isControl && !getSelection()?.toString()) void navigate(pathOf(row));
  }

  const tickBox = (name: string): object => ({
    size: 'small',
    sx: { p: 0.75 },
    slotProps: { input: { 'aria-label': name, 'aria-describedby': keysId, onKeyDown } },
  });
  const count = selection?.rows.length ?? 0;
  return (
    <>
      <Table
        stickyHeader
        size="small"
        aria-label={label}
        // What has the focus must not scroll under the headings.
        sx={[
          LOOK,
          { 'thead th': { top: topPx }, 'tbody :is(a, button, input)': { scrollMarginTop: topPx + 64 } },
        ]}
      >
        <TableHead>
          <TableRow>
            {selection && (
              <TableCell padding="checkbox">
                <Checkbox
                  {...tickBox(t('table.selectAll'))}
                  checked={count === rows.length}
                  onChange={(_event, isOn) => selection.set(rows, isOn)}
                />
              </TableCell>
            )}
            {columns.map((column) => (
              <Heading key={column.heading} column={column} sort={sort} />
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row) => {
            const isSelected = selection?.rows.includes(row);
            return (
              <TableRow
                key={row._id}
                hover
                selected={isSelected}
                onClick={(event) => open(event, row)}
                sx={{ cursor: pathOf && 'pointer' }}
              >
                {selection && (
                  <TableCell padding="checkbox">
                    <Checkbox
                      {...tickBox(t('table.select', { name: isolate(nameOf(row)) }))}
                      checked={isSelected}
                      onChange={({ nativeEvent }) =>
                        selection.toggle(row, 'shiftKey' in nativeEvent && nativeEvent.shiftKey === true)
                      }
                    />
                  </TableCell>
                )}
                {columns.map(({ heading, isFigure, cell }, index) => (
                  <TableCell
                    key={heading}
                    align={isFigure ? 'right' : 'left'}
                    {...(index === 0 && { component: 'th', scope: 'row' })}
                  >
                    {cell(row)}
                  </TableCell>
                ))}
              </TableRow>
            );
          })}
        </TableBody>
      </Table>
      {selection && (
        <Box id={keysId} sx={VISUALLY_HIDDEN}>
          {t('table.keys')}
        </Box>
      )}
    </>
  );
}
