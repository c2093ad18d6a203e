import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import type { Offer } from './offer';

/** Why a pending offer cannot be accepted, and what its reader can do about that. */
export function OfferObstacle({ offer: { obstacle, carrierId } }: { offer: Offer }): ReactNode {
  const { t } = useLocale();
  const { user, area } = useVisit();
  if (!obstacle) return null;
  const side = carrierId._id === user.accountId ? 'carrier' : 'client';
  return (
    <Alert severity="warning" role="note">
      <AlertTitle>{t('offers.obstructed')}</AlertTitle>
      {t(`offers.obstacle.${obstacle}`)}{' '}
      {area !== 'admin' &&
        obstacle !== 'client_unavailable' &&
        obstacle !== 'load_changed' &&
        t(`offers.mend.${side}`)}
    </Alert>
  );
}
