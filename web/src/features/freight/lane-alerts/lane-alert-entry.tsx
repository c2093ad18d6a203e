import RouteIcon from '@mui/icons-material/RouteOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { usePlaceName } from '../../../shared/catalogues/known-places';
import { useLocale } from '../../../shared/i18n/locale';
import { useHasDuty } from '../../../shared/routing/duty';
import { Entry } from '../../../shared/ui/entry-list';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { type LaneAlert, useRemoveLaneAlert } from './lane-alert-calls';
import { radiusInWords } from './radii';

export function LaneAlertEntry({ alert }: { alert: LaneAlert }): ReactNode {
  const { t } = useLocale();
  const remove = useRemoveLaneAlert(alert);
  const mayRemove = useHasDuty('operations');
  const from = usePlaceName(alert.pickUpPlace) ?? t('laneAlerts.anywhere');
  const to = usePlaceName(alert.dropOffPlace) ?? t('laneAlerts.anywhere');
  return (
    <Entry
      avatar={<RouteIcon color="primary" />}
      title={t('laneAlerts.lane', { from, to })}
      badge={alert.isBothWays && <StatusBadge tone="info" label={t('laneAlerts.bothWays')} />}
      details={[radiusInWords(alert.radiusKm, t)]}
    >
      {mayRemove && (
        <Button size="small" color="error" loading={remove.isPending} onClick={() => remove.mutate()}>
          {t('laneAlerts.remove')}
        </Button>
      )}
    </Entry>
  );
}
