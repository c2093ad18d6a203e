import { Prop } from '@nestjs/mongoose';
import type { QueryFilter } from 'mongoose';
import type { OfferStatus } from '../../../domain/core/offers.js';
import type { OrderOfferStage } from '../../../domain/freight/order-offer-workflow.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';
import { LoadOffer } from '../shipment-offers/load-offer.js';

/** Trucks at one price each, none of them named. */
@Stored('order_offers')
export class OrderOffer extends LoadOffer {
  @IdProp() orderId!: Id;
  @Prop({ type: String, required: true }) stage!: OrderOfferStage;
  /** Those that have been accepted count too. */
  @Prop({ type: Number, required: true }) truckCount!: number;
  @Prop({ type: Number, required: true }) acceptedCount!: number;
  /** How many its carrier had when it last made or edited it. */
  @Prop({ type: Number, required: true }) fittingTrucks!: number;
  @Prop({ type: String }) rejectionReason?: string;
}

/** An offer of which any truck was taken has been accepted, however the rest of it ended. */
export function orderOfferStatusOf({ stage, acceptedCount }: OrderOffer): OfferStatus {
  if (stage === 'pending') return stage;
  return acceptedCount > 0 ? 'accepted' : 'rejected';
}

/** The same, as a query. */
export const WITH_STATUS: Record<OfferStatus, QueryFilter<OrderOffer>> = {
  pending: { stage: 'pending' },
  accepted: { stage: { $ne: 'pending' }, acceptedCount: { $gt: 0 } },
  rejected: { stage: { $ne: 'pending' }, acceptedCount: 0 },
};
