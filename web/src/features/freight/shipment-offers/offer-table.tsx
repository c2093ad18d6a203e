import type { ReactNode } from 'react';
import { hasOpenCounter } from '@domain/core/counter-offers';
import { refreshShipments } from '../../../shared/api/deal-reads';
import type { LoadOffer } from '../../../shared/api/types';
import { formatDate } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { Money } from '../../../shared/ui/money';
import type { BulkAction } from '../../../shared/ui/table/bulk-dialog';
import type { Column } from '../../../shared/ui/table/data-table';
import { type ListProps, TableList } from '../../../shared/ui/table/table-list';
import { withdrawOffer } from '../../core/offers/offer-commands';
import { CrewCell, DateCell, NumberCell, RouteCell } from '../shipments/table/load-cells';
import { OfferStageBadge } from './offer-terms';
import { isOnOrder } from './order-offers';

function pathOf(offer: LoadOffer): string {
  return `/carrier/new-requests/${isOnOrder(offer) ? offer.orderId : offer.shipmentId}`;
}

/** A carrier's own offers. */
export default function OfferTable(list: ListProps<LoadOffer>): ReactNode {
  const { t, language } = useLocale();
  const columns: Column<LoadOffer>[] = [
    {
      heading: t('shipments.column.number'),
      cell: (offer) => <NumberCell load={offer.shipment} to={pathOf(offer)} />,
    },
    { heading: t('shipments.column.route'), cell: ({ shipment }) => <RouteCell load={shipment} /> },
    {
      heading: t('shipments.stop.pickUp'),
      cell: ({ shipment }) => <DateCell iso={shipment.pickUpDate} place={shipment.pickUpPlace} />,
    },
    {
      heading: t('trips.truck'),
      cell: (offer) =>
        isOnOrder(offer) ? (
          t('orders.trucks', { count: offer.truckCount })
        ) : (
          <CrewCell truck={offer.truck} driver={offer.driver} />
        ),
    },
    {
      heading: t('shipmentOffers.madeOn'),
      sort: 'created_at',
      cell: ({ created_at }) => <time dateTime={created_at}>{formatDate(created_at, language)}</time>,
    },
    {
      heading: t('offers.yourPrice'),
      sort: 'priceOffered',
      isFigure: true,
      cell: (offer) => (
        <>
          <b>
            <Money rials={offer.priceOffered} />
          </b>
          {isOnOrder(offer) && <Hint>{t('orders.aTruck')}</Hint>}
        </>
      ),
    },
    {
      heading: t('shipments.field.status'),
      cell: (offer) => (
        <>
          <OfferStageBadge isStacked offer={offer} />
          {offer.stage === 'pending' && hasOpenCounter(offer) && (
            <Hint>
              <Money rials={offer.counters.at(-1)?.price ?? 0} />
            </Hint>
          )}
        </>
      ),
    },
  ];
  const withdraw: BulkAction<LoadOffer> = {
    label: t('shipmentOffers.withdrawSeveral'),
    consequence: t('shipmentOffers.consequence.withdrawSeveral'),
    isDestructive: true,
    obstacleTo: ({ allowedActions }) =>
      allowedActions.includes('withdraw') ? undefined : t('errors.offer_closed'),
    send: withdrawOffer,
  };
  return (
    <TableList
      {...list}
      label={t('shipmentOffers.mine')}
      columns={columns}
      nameOf={({ shipment }) => shipment.number}
      pathOf={pathOf}
      actions={[withdraw]}
      refresh={refreshShipments}
    />
  );
}
