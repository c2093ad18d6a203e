import type { ReactNode } from 'react';
import type { TenderStatus } from '@domain/contracts/tenders';
import { useLocale } from '../../../shared/i18n/locale';
import type { Tone } from '../../../shared/theme/colors';
import { StatusBadge } from '../../../shared/ui/status-badge';
import type { TenderSummary } from './tender-calls';

const STATUS_TONES: Record<TenderStatus, Tone> = {
  draft: 'warning',
  open: 'info',
  closed: 'warning',
  awarded: 'success',
  cancelled: 'error',
};

export function TenderStatusBadge({
  tender: { status, isSecondRound },
}: {
  tender: Pick<TenderSummary, 'status' | 'isSecondRound'>;
}): ReactNode {
  const { t } = useLocale();
  return (
    <StatusBadge
      tone={STATUS_TONES[status]}
      label={t(`tenders.status.${status === 'open' && isSecondRound ? 'secondRound' : status}`)}
    />
  );
}
