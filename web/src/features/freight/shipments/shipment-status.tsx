import type { ReactNode } from 'react';
import type { ShipmentStage } from '@domain/freight/shipments';
import type { LabelKey } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';
import type { Tone } from '../../../shared/theme/colors';
import { StatusBadge } from '../../../shared/ui/status-badge';
import type { ListedShipment } from './listed-shipment';
import { isIncluded, isParty, pendingOffersOn } from './shipment-state';
import { StatusLine } from './status-line';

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

/** What a load that shows as "Pending" waits for, and from whom. */
function waitOf(shipment: ListedShipment): LabelKey | undefined {
  const { stage, myPart, callOff, numberCounteredOffers = 0 } = shipment;
  if (stage === 'processing') {
    if (myPart === 'haulier') return callOff ? 'shipments.awaits.myConfirmation' : 'orders.truckToCome';
    return callOff ? 'shipments.stage.processing' : 'shipments.awaits.crew';
  }
  if (stage !== 'receiving_offers') return undefined;
  const pending = pendingOffersOn(shipment);
  if (pending === 0) return 'shipments.awaits.offers';
  if (pending <= numberCounteredOffers) return 'shipments.awaits.counterAnswer';
  return myPart === 'owner' ? 'shipments.awaits.myDecision' : 'shipments.stage.unconfirmed';
}

/** What a load waits for, or where a completed one's money stands, from the reader's side. */
function detailOf(shipment: ListedShipment): LabelKey | undefined {
  const { stage, charged, myPart } = shipment;
  if (stage === 'disputed') return 'shipments.stage.disputed';
  if (stage === 'delivered')
    return myPart === 'haulier' ? 'shipments.stage.unconfirmed' : 'shipments.stage.delivered';
  if (stage !== 'settled') return waitOf(shipment);
  if (isIncluded(shipment)) return 'shipments.stage.inFee';
  if (!charged?.total) return 'shipments.stage.unpaid';
  return myPart === 'haulier' ? 'shipments.stage.earned' : 'shipments.stage.settled';
}

/** A carrier that does not have the trip learns only whether it can still get it. */
function OutsiderBadge({
  shipment: { stage, status, bidObstacle, myPart },
}: {
  shipment: ListedShipment;
}): ReactNode {
  const { t } = useLocale();
  if (stage !== 'receiving_offers' && stage !== 'cancelled')
    return <StatusBadge tone="error" label={t('offers.lost')} />;
  if (bidObstacle === 'shipment_closed' || bidObstacle === 'pickup_passed')
    return <StatusBadge tone="error" label={t('offers.closed')} />;
  const wait = myPart === 'bidder' ? 'shipments.stage.unconfirmed' : 'shipments.awaits.open';
  return (
    <StatusLine
      tone={STAGE_TONES[stage]}
      label={t(`shipments.status.${status}`)}
      detail={stage === 'cancelled' ? undefined : t(wait)}
    />
  );
}

export function ShipmentStatusBadge({
  shipment,
  isStacked,
}: {
  shipment: ListedShipment;
  isStacked?: boolean;
}): ReactNode {
  const { t } = useLocale();
  if (!isParty(shipment)) return <OutsiderBadge shipment={shipment} />;
  const label = t(`shipments.status.${shipment.status}`);
  const detail = shipment.isLate ? 'shipments.stage.late' : detailOf(shipment);
  return (
    <StatusLine
      tone={shipment.isLate ? 'error' : STAGE_TONES[shipment.stage]}
      label={label}
      detail={detail && t(detail)}
      isStacked={isStacked}
    />
  );
}
