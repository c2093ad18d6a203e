import { Button, Stack } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import { useLocale } from '../i18n/locale';
import { CARD_PADDING } from '../theme/styles';
import { AppDialog, type AppDialogProps } from './app-dialog';

/** For an outcome that is too much for a toast. */
export function ResultDialog({ children, ...dialog }: PropsWithChildren<AppDialogProps>): ReactNode {
  const { t } = useLocale();
  return (
    <AppDialog {...dialog}>
      <Stack
        spacing={2}
        sx={{ overflowY: 'auto', px: CARD_PADDING, pt: 1, pb: 2, '& > *': { flexShrink: 0 } }}
      >
        {children}
        <Button onClick={dialog.onClose} sx={{ alignSelf: 'flex-end' }}>
          {t('common.calendar.done')}
        </Button>
      </Stack>
    </AppDialog>
  );
}
