import { Button, type ButtonProps, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useRecordContext } from 'react-admin';
import { useConsoleLocale } from '../i18n/console-locale';
import type { Action } from './action';
import { Permitted } from './permitted';

export function ActionButton({
  action,
  ...button
}: { action: Action<never> } & Pick<ButtonProps, 'size' | 'onClick'>): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <Permitted to={action.name}>
      <Button
        {...button}
        variant="outlined"
        color={action.isDestructive ? 'error' : 'primary'}
        sx={{ bgcolor: 'background.paper' }}
      >
        {t(`admin.actions.${action.name}.title`)}
      </Button>
    </Permitted>
  );
}

/** A button for each action that applies now to the record in context. Above a list there is none. */
export function ActionButtons<Record>({ actions = [] }: { actions?: Action<Record>[] }): ReactNode {
  const row = useRecordContext() as Record;
  // A dialog keeps the record that it opened with, so that nothing changes under a confirmation.
  const [opened, setOpened] = useState<{ action: Action<Record>; row: Record }>();
  return (
    <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
      {actions
        .filter(({ appliesTo }) => appliesTo(row))
        .map((action) => (
          <ActionButton key={action.name} action={action} onClick={() => setOpened({ action, row })} />
        ))}
      {opened && <opened.action.Dialog row={opened.row} onClose={() => setOpened(undefined)} />}
    </Stack>
  );
}
