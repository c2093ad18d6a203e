import { Button, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useConsoleLocale } from '../i18n/console-locale';
import type { Action } from './action';
import { Permitted } from './permitted';

/** A button for each action that applies to the record now. */
export function ActionButtons<Record>({
  actions,
  row,
}: {
  actions: Action<Record>[];
  row: Record;
}): ReactNode {
  const { t } = useConsoleLocale();
  // A dialog keeps the record that it opened with, so that nothing changes under a confirmation.
  const [opened, setOpened] = useState<{ action: Action<Record>; row: Record }>();
  return (
    <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
      {actions
        .filter(({ appliesTo }) => appliesTo(row))
        .map((action) => (
          <Permitted key={action.name} to={action.name}>
            <Button
              variant="outlined"
              color={action.isDestructive ? 'error' : 'primary'}
              onClick={() => setOpened({ action, row })}
              sx={{ bgcolor: 'background.paper' }}
            >
              {t(`admin.actions.${action.name}.title`)}
            </Button>
          </Permitted>
        ))}
      {opened && <opened.action.Dialog row={opened.row} onClose={() => setOpened(undefined)} />}
    </Stack>
  );
}
