import type { ReactNode } from 'react';
import type { ShipmentOffer } from '../../shared/api/types';
import { Money } from '../../shared/ui/money';
import { LoadRow } from '../shipments/load-row';
import { BidStageBadge } from './bid-terms';

/** A carrier's offer that waits for its answer, at the price that the client has named. */
export function CounteredBidRow({ offer }: { offer: ShipmentOffer }): ReactNode {
  return (
    <LoadRow
      to={`/carrier/new-requests/${offer.shipmentId}`}
      load={offer.shipment}
      note={offer.truck.plateNumber}
      price={<Money rials={offer.counters.at(-1)?.price ?? offer.priceOffered} />}
      badge={<BidStageBadge offer={offer} />}
    />
  );
}
