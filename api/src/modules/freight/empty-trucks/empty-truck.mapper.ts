import { toRials } from '../../../domain/core/money.js';
import type { Party } from '../../core/users/user.mappers.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import type { Diary } from '../shipments/truck-diaries.js';
import type { EmptyTruck, SentLoad } from './empty-truck.schema.js';
import type { EmptyTruckView, MyEmptyTruckView, SentLoadView } from './empty-truck.views.js';

/** An advert, with what is true of its truck and its carrier now. */
export interface Listing extends Diary {
  advert: EmptyTruck;
  carrier: Party;
  isShown: boolean;
}

export function toSentLoadView({ shipmentId, orderId, shipmentNumber, created_at }: SentLoad): SentLoadView {
  return { shipmentId: String(shipmentId), orderId: String(orderId), number: shipmentNumber, created_at };
}

function termsOf(
  { advert, truck }: Listing,
  sent: SentLoad[],
): Omit<EmptyTruckView, 'carrierId' | 'carrierName' | 'isVerified'> {
  const { _id, place, firstDay, lastDay, toward, askingPriceBaisa, created_at } = advert;
  return {
    _id: _id.toHexString(),
    truckType: truck.truckType,
    place,
    firstDay,
    lastDay,
    toward,
    askingPrice: askingPriceBaisa && toRials(askingPriceBaisa),
    sentLoads: sent.filter(({ advertId }) => advertId.equals(_id)).map(toSentLoadView),
    created_at,
  };
}

export function toEmptyTruckView(listing: Listing, sent: SentLoad[]): EmptyTruckView {
  const { carrier } = listing;
  return {
    ...termsOf(listing, sent),
    carrierId: carrier._id.toHexString(),
    carrierName: displayNameOf(carrier),
    isVerified: carrier.isVerified ?? false,
  };
}

export function toMyEmptyTruckView(listing: Listing, sent: SentLoad[]): MyEmptyTruckView {
  const { truck, isShown } = listing;
  return { ...termsOf(listing, sent), truckId: String(truck._id), plateNumber: truck.plateNumber, isShown };
}
