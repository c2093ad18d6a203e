import { Button, Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { COLORS } from '../../../shared/theme/colors';
import type { Action } from '../actions/action';
import { Permitted } from '../actions/permitted';
import { useConsoleLocale } from '../i18n/console-locale';
import type { Row } from '../resources/resource';

export interface Selection<Record> {
  action: Action<Record>;
  rows: Record[];
}

const FLOATING = {
  position: 'sticky',
  bottom: 12,
  zIndex: 3,
  mt: 1.5,
  p: 1.5,
  borderColor: COLORS.amber,
  bgcolor: COLORS.amberWash,
};

/** Acts on the selected rows that are in sight, never on those of another page or filter. */
export function BulkBar<Record extends Row>({
  actions,
  onChoose,
}: {
  actions: Action<Record>[];
  onChoose: (selection: Selection<Record>) => void;
}): ReactNode {
  const { t } = useConsoleLocale();
  const translate = useTranslate();
  const { data = [], error, selectedIds, onUnselectItems } = useListContext<Record>();
  const rows = data.filter(({ id }) => selectedIds.includes(id));
  if (error || rows.length === 0) return null;
  return (
    <Card
      component={Stack}
      role="group"
      aria-label={t('table.actions')}
      direction="row"
      spacing={1}
      sx={{ ...FLOATING, flexWrap: 'wrap', alignItems: 'center' }}
    >
      <Typography role="status" variant="body2" sx={{ mx: 1, fontWeight: 600 }}>
        {translate('ra.action.bulk_actions', { smart_count: rows.length })}
      </Typography>
      {actions
        .filter(({ appliesTo }) => rows.some(appliesTo))
        .map((action) => (
          <Permitted key={action.name} to={action.name}>
            <Button
              size="small"
              variant="outlined"
              color={action.isDestructive ? 'error' : 'primary'}
              onClick={() => onChoose({ action, rows })}
              sx={{ bgcolor: 'background.paper' }}
            >
              {t(`admin.actions.${action.name}.title`)}
            </Button>
          </Permitted>
        ))}
      <Button size="small" onClick={() => onUnselectItems()} sx={{ ml: 'auto' }}>
        {translate('ra.action.unselect')}
      </Button>
    </Card>
  );
}
