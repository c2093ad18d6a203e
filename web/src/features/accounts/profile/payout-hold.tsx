import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { mayEnter } from '@domain/core/roles';
import { formatDateTime } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { useNow } from '../../../shared/state/use-now';

export function PayoutHold(): ReactNode {
  const { t, language } = useLocale();
  const { payoutsHeldUntil, role } = useVisit().user;
  const now = useNow();
  if (!mayEnter(role, 'carrier') || !payoutsHeldUntil || new Date(payoutsHeldUntil) <= now) return null;
  return (
    <Alert severity="info" role="note">
      {t('profile.iban.heldUntil', { time: formatDateTime(payoutsHeldUntil, language) })}
    </Alert>
  );
}
