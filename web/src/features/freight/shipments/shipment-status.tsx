import type { ReactNode } from 'react';
import type { ShipmentStage } from '@domain/freight/shipments';
import type { Shipment } from '../../../shared/api/types';
import type { LabelKey } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';
import type { Tone } from '../../../shared/theme/colors';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { isIncluded, isParty } from './shipment-state';

export const STAGE_TONES: Record<ShipmentStage, Tone> = {
  receiving_offers: 'info',
  processing: 'info',
  planned: 'success',
  going: 'success',
  delivered: 'warning',
  disputed: 'error',
  settled: 'warning',
  cancelled: 'error',
};

/** What an awarded load waits for, or where a completed one's money stands, from the reader's side. */
function detailOf(shipment: Shipment): LabelKey | undefined {
  const { stage, charged, myPart } = shipment;
  if (stage === 'processing' && !shipment.callOff) return 'orders.truckToCome';
  if (stage === 'disputed') return 'shipments.stage.disputed';
  if (stage === 'delivered')
    return myPart === 'haulier' ? 'shipments.stage.unconfirmed' : 'shipments.stage.delivered';
  if (stage !== 'settled') return undefined;
  if (isIncluded(shipment)) return 'shipments.stage.inFee';
  if (!charged?.total) return 'shipments.stage.unpaid';
  return myPart === 'haulier' ? 'shipments.stage.earned' : 'shipments.stage.settled';
}

/** A carrier that does not have the trip learns only whether it can still get it. */
function OutsiderBadge({ shipment: { stage, status, bidObstacle } }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  if (stage !== 'receiving_offers' && stage !== 'cancelled')
    return <StatusBadge tone="error" label={t('offers.lost')} />;
  if (bidObstacle === 'shipment_closed' || bidObstacle === 'pickup_passed')
    return <StatusBadge tone="error" label={t('offers.closed')} />;
  return <StatusBadge tone={STAGE_TONES[stage]} label={t(`shipments.status.${status}`)} />;
}

export function ShipmentStatusBadge({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  if (!isParty(shipment)) return <OutsiderBadge shipment={shipment} />;
  const label = t(`shipments.status.${shipment.status}`);
  const detail = shipment.isLate ? 'shipments.stage.late' : detailOf(shipment);
  return (
    <StatusBadge
      tone={shipment.isLate ? 'error' : STAGE_TONES[shipment.stage]}
      label={detail ? `${label} · ${t(detail)}` : label}
    />
  );
}
