import { api } from '../../../shared/api/client';
import { asSeen } from '../../../shared/api/commands';
import type {
  BodyOf,
  Command,
  LoadOffer,
  OrderOffer,
  Shipment,
  ShipmentOffer,
} from '../../../shared/api/types';
import { useShipmentCommand } from '../shipments/shipment-commands';
import { useCommandOnTerms } from '../shipments/shown-terms';
import { isOnOrder } from './order-offers';

type OfferTerms = Omit<BodyOf<'/shipment-offers/create', 'post'>, 'shipmentId' | 'expectedVersion'>;

/** Edits the offer, or makes one when there is none. */
export function useSaveOffer(shipment: Shipment, offer: ShipmentOffer | undefined): Command<OfferTerms> {
  return useCommandOnTerms(
    shipment,
    offer ? 'offers.done.edit' : 'offers.done.create',
    (terms, seen): Promise<unknown> =>
      offer
        ? api.PUT('/api/v0.1/shipment-offers/update/{id}', asSeen(offer, terms))
        : api.POST('/api/v0.1/shipment-offers/create', {
            body: { ...terms, shipmentId: seen._id, expectedVersion: seen.version },
          }),
  );
}

export function useSaveOrderOffer(
  shipment: Shipment,
  offer: OrderOffer | undefined,
): Command<{ priceOffered: string; truckCount: number }> {
  return useCommandOnTerms(
    shipment,
    offer ? 'offers.done.edit' : 'offers.done.create',
    (terms, seen): Promise<unknown> =>
      offer
        ? api.PUT(
            '/api/v0.1/order-offers/update/{id}',
            asSeen(offer, { ...terms, truckCount: offer.acceptedCount + terms.truckCount }),
          )
        : api.POST('/api/v0.1/order-offers/create', {
            body: { ...terms, orderId: seen.orderId, expectedVersion: seen.version },
          }),
  );
}

export function useAcceptOffer(offer: LoadOffer): Command<{ truckCount: number; expectedTotal: number }> {
  return useShipmentCommand('offers.done.award', ({ truckCount, expectedTotal }): Promise<unknown> =>
    isOnOrder(offer)
      ? api.PUT('/api/v0.1/order-offers/accept/{id}', asSeen(offer, { truckCount, expectedTotal }))
      : api.PUT('/api/v0.1/shipment-offers/accept/{id}', asSeen(offer, { expectedTotal })),
  );
}

export function useBookOrder(shipment: Shipment): Command<{ truckCount: string }> {
  return useCommandOnTerms(shipment, 'orders.done.book', (body, seen) =>
    api.PUT('/api/v0.1/orders/book-now/{id}', asSeen(seen, body)),
  );
}

export function useBookNow(shipment: Shipment): Command<BodyOf<'/shipments/book-now/{id}', 'put'>> {
  return useCommandOnTerms(shipment, 'bookNow.done', (body, seen) =>
    api.PUT('/api/v0.1/shipments/book-now/{id}', asSeen(seen, body)),
  );
}

export function useStandBy(offer: LoadOffer): Command<void> {
  return useShipmentCommand('shipmentOffers.standBy.done', (): Promise<unknown> =>
    api.PUT(`/api/v0.1/${isOnOrder(offer) ? 'order' : 'shipment'}-offers/stand-by/{id}`, asSeen(offer, {})),
  );
}
