import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../i18n/locale';
import type { Draft } from './use-draft';

export function DraftNotice({ draft }: { draft: Draft }): ReactNode {
  const { t } = useLocale();
  if (!draft.isRestored) return null;
  return (
    <Alert
      role="note"
      severity="info"
      action={
        <Button color="inherit" size="small" onClick={draft.startAgain} sx={{ whiteSpace: 'nowrap' }}>
          {t('common.draft.startAgain')}
        </Button>
      }
    >
      {t('common.draft.restored')}
    </Alert>
  );
}
