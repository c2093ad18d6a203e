import type { LoadOffer, OrderOffer, Shipment } from '../../../shared/api/types';

export function isOnOrder(offer: LoadOffer): offer is OrderOffer {
  return 'orderId' in offer;
}

export function trucksLeftOf({ truckCount, acceptedCount }: OrderOffer): number {
  return truckCount - acceptedCount;
}

export function openTrucksOf({ order }: Pick<Shipment, 'order'>): number {
  return order?.openCount ?? 1;
}
