import type { ReactNode } from 'react';
import { hasOpenCounter } from '@domain/core/counter-offers';
import type { LoadOffer } from '../../../shared/api/types';
import { useLocale } from '../../../shared/i18n/locale';
import { Money } from '../../../shared/ui/money';
import { LoadRow } from '../shipments/load-row';
import { OfferStageBadge } from './offer-terms';
import { isOnOrder } from './order-offers';

/** A carrier's own offer. One that is `countered` stands at the price that the client has named. */
export function OfferRow({
  offer,
  isCountered = false,
}: {
  offer: LoadOffer;
  isCountered?: boolean;
}): ReactNode {
  const { t } = useLocale();
  const [id, note] = isOnOrder(offer)
    ? [offer.orderId, t('orders.trucks', { count: offer.truckCount })]
    : [offer.shipmentId, offer.truck.plateNumber];
  return (
    <LoadRow
      to={`/carrier/new-requests/${id}`}
      load={offer.shipment}
      note={note}
      price={
        <Money
          rials={
            (isCountered && hasOpenCounter(offer) ? offer.counters.at(-1)?.price : undefined) ??
            offer.priceOffered
          }
        />
      }
      badge={<OfferStageBadge offer={offer} />}
    />
  );
}
