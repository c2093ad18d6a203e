import { Button, Card, Stack, Typography } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import type { Page } from '../../api/client';
import { useLocale } from '../../i18n/locale';
import { useHasDuty } from '../../routing/duty';
import { TABLE_PAGES } from '../../routing/table-address';
import { COLORS } from '../../theme/colors';
import { PagedList } from '../paged-list';
import { type Batch, type BulkAction, BulkDialog } from './bulk-dialog';
import { DataTable, type DataTableProps } from './data-table';
import { useSelection } from './use-selection';

const [TOP_BAR_PX, BAR_PX] = [64, 48];

const BAR = {
  position: 'sticky',
  top: TOP_BAR_PX,
  zIndex: 3,
  minHeight: BAR_PX,
  px: 2,
  alignItems: 'center',
  outline: 0,
};

export interface ListProps<Row> {
  query: UseQueryResult<Page<Row>>;
  sort: string;
  empty: ReactNode;
}

interface TableListProps<Row> extends ListProps<Row>, DataTableProps<Row> {
  actions: BulkAction<Row>[];
  /** Reads again what the actions change. */
  refresh: () => Promise<unknown>;
}

/** A list as a table, with actions on the rows that are ticked for those who run operations. */
export function TableList<Row extends { _id: string }>({
  query,
  empty,
  actions,
  refresh,
  ...table
}: TableListProps<Row>): ReactNode {
  const { t } = useLocale();
  const selection = useSelection(query.data?.items ?? []);
  const [batch, setBatch] = useState<Batch<Row>>();
  const bar = useRef<HTMLDivElement>(null);
  const mayAct = useHasDuty('operations') && actions.length > 0;
  const count = selection.rows.length;

  function begin(action: BulkAction<Row>): void {
    // The dialog gives the focus back to where it was, and the button may be gone by then.
    bar.current?.focus();
    setBatch({ action, chosen: selection.rows.map((row) => ({ name: table.nameOf(row), row })) });
  }

  return (
    <>
      <PagedList query={query} empty={empty} pageSizes={TABLE_PAGES}>
        {(rows) => (
          <Card sx={{ overflow: 'clip' }}>
            {mayAct && (
              <Stack
                ref={bar}
                role="group"
                aria-label={t('table.actions')}
                tabIndex={-1}
                direction="row"
                spacing={1}
                sx={{ ...BAR, bgcolor: count > 0 ? COLORS.amberWash : 'background.paper' }}
              >
                <Typography
                  role="status"
                  variant="body2"
                  color={count > 0 ? 'textPrimary' : 'textSecondary'}
                  sx={{ mr: 1 }}
                >
                  {count > 0 ? t('table.selected', { count }) : t('table.hint')}
                </Typography>
                {count > 0 && (
                  <>
                    {actions.map((action) => (
                      <Button
                        key={action.label}
                        size="small"
                        variant="outlined"
                        color={action.isDestructive ? 'error' : 'primary'}
                        onClick={() => begin(action)}
                        sx={{ bgcolor: 'background.paper' }}
                      >
                        {action.label}
                      </Button>
                    ))}
                    <Button
                      size="small"
                      onClick={() => {
                        bar.current?.focus();
                        selection.set(rows, false);
                      }}
                      sx={{ ml: 'auto' }}
                    >
                      {t('table.unselect')}
                    </Button>
                  </>
                )}
              </Stack>
            )}
            <DataTable
              {...table}
              rows={rows}
              selection={mayAct ? selection : undefined}
              topPx={TOP_BAR_PX + (mayAct ? BAR_PX : 0)}
              onEnter={() => bar.current?.querySelector('button')?.focus()}
            />
          </Card>
        )}
      </PagedList>
      {/* Outside the list, which an action may leave empty. */}
      {batch && (
        <BulkDialog
          {...batch}
          onSent={(done) => {
            selection.set(done, false);
            return refresh();
          }}
          onClose={() => setBatch(undefined)}
        />
      )}
    </>
  );
}
