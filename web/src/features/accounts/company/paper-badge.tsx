import type { ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { StatusBadge } from '../../../shared/ui/status-badge';
import type { Paper } from './paper-calls';

const TONES = {
  pending: 'warning',
  approved: 'success',
  sent_back: 'error',
  expired: 'error',
  replaced: 'info',
} as const;

export function PaperBadge({ paper: { status, isOutdated } }: { paper: Paper }): ReactNode {
  const { t } = useLocale();
  return (
    <StatusBadge
      tone={isOutdated ? 'warning' : TONES[status]}
      label={t(isOutdated ? 'papers.outdated' : `papers.status.${status}`)}
    />
  );
}
