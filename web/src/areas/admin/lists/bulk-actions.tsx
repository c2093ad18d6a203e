import { Card } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { BulkActionsToolbar, ListContextProvider, useListContext } from 'react-admin';
import { COLORS } from '../../../shared/theme/colors';
import type { Action } from '../actions/action';
import { ActionButton } from '../actions/action-buttons';
import { useConsoleLocale } from '../i18n/console-locale';
import { type Row, useResource } from '../resources/resource';

/** Left to itself, the toolbar is one line that covers the filters and scrolls out of sight. */
const FLOATING = {
  position: 'sticky',
  bottom: 12,
  zIndex: 3,
  mt: 1.5,
  borderColor: COLORS.amber,
  '&& .MuiToolbar-root': { flexWrap: 'wrap', gap: 1, flex: 'initial', bgcolor: COLORS.amberWash },
  '&& .RaBulkActionsToolbar-toolbar': { position: 'static', transform: 'none', height: 'auto', py: 1 },
  '&& .RaBulkActionsToolbar-topToolbar': { justifyContent: 'flex-start' },
};

/** Acts on the selected rows that are in sight, never on those of another page or filter. */
export function BulkActions({ actions }: { actions: Action<Row>[] }): ReactNode {
  const locale = useConsoleLocale();
  const { title } = useResource();
  const list = useListContext<Row>();
  // The dialog outlives the selection, to report on each row.
  const [opened, setOpened] = useState<Action<Row> & { rows: Row[] }>();
  const rows = list.error ? [] : (list.data ?? []).filter(({ id }) => list.selectedIds.includes(id));
  return (
    <ListContextProvider value={{ ...list, selectedIds: rows.map(({ id }) => id) }}>
      {rows.length > 0 && (
        <Card role="group" aria-label={locale.t('table.actions')} aria-live="polite" sx={FLOATING}>
          <BulkActionsToolbar selectAllButton={false}>
            {actions
              .filter(({ appliesTo }) => rows.some(appliesTo))
              .map((action) => (
                <ActionButton
                  key={action.name}
                  action={action}
                  size="small"
                  onClick={() => setOpened({ ...action, rows })}
                />
              ))}
          </BulkActionsToolbar>
        </Card>
      )}
      {opened?.BulkDialog && (
        <opened.BulkDialog
          chosen={opened.rows.map((row) => ({ name: title.show(row, locale), row }))}
          onDone={() => list.onUnselectItems()}
          onClose={() => setOpened(undefined)}
        />
      )}
    </ListContextProvider>
  );
}
