import { Alert, Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useLocale } from '../../../../shared/i18n/locale';
import type { Tender } from '../tender-calls';
import { AwardBoard } from './award-board';

/** The lanes of an awarded tender that have no carrier, because they were left out or their winners withdrew. */
export function LanesLeft({ tender }: { tender: Tender }): ReactNode {
  const { t } = useLocale();
  const [isOpen, setIsOpen] = useState(false);
  if (!tender.allowedActions.includes('award')) return null;
  if (isOpen) return <AwardBoard tender={tender} />;
  return (
    <Alert severity="warning" role="note">
      <div>
        {t('tenders.award.left', { count: tender.lanes.filter(({ isAwarded }) => !isAwarded).length })}
      </div>
      <Button color="inherit" variant="outlined" size="small" sx={{ mt: 1 }} onClick={() => setIsOpen(true)}>
        {t('tenders.award.title')}
      </Button>
    </Alert>
  );
}
