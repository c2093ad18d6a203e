import type { OfferObstacle, OfferStatus } from '../../../domain/core/offers.js';
import type { OrderOfferStage } from '../../../domain/freight/order-offer-workflow.js';
import type { ShipmentOfferAction } from '../../../domain/freight/shipments.js';
import type { CounterView } from '../../core/offers/counter-offer.views.js';
import type { PartyView } from '../../core/users/user.views.js';
import type { BreakdownView } from '../../ledger/ledger.views.js';
import { OrderProgressView, type ShipmentSummaryView } from '../shipments/shipment.views.js';
import type { TermChangeView } from '../shipments/stop.views.js';

export class OrderView extends OrderProgressView {
  /** That of its first load. */
  _id!: string;
  /** The number of its first load. */
  number!: string;
  /** In the order of their numbers. */
  shipmentIds!: string[];
}

export class OrderOfferView {
  _id!: string;
  orderId!: string;
  /** One of the order's loads, which are alike. */
  shipment!: ShipmentSummaryView;
  clientId!: string;
  carrierId!: PartyView;
  isCarrierVerified!: boolean;
  /** On an order that crosses the border: whether the carrier says that it serves those countries. */
  servesRoute?: boolean;
  /** It stays `pending` while trucks are left of it and the order needs any. */
  status!: OfferStatus;
  /** What became of the trucks that were left. */
  stage!: OrderOfferStage;
  version!: number;
  allowedActions!: ShipmentOfferAction[];
  /** Why a pending offer cannot be accepted for now. */
  obstacle?: OfferObstacle;
  /** With `load_changed`: what has changed since its carrier last saw the load. */
  loadChanges?: TermChangeView[];
  rejectionReason?: string;
  truckCount!: number;
  acceptedCount!: number;
  /** Whether its carrier offered more trucks than it had fitting ones. */
  isBeyondFleet!: boolean;
  /** OMR for one truck, without VAT. */
  priceOffered!: number;
  /** For one truck, at the rates of the day. An accepted load has its own. */
  breakdown!: BreakdownView;
  /** The client's counter-offers, oldest first. While the last is `open`, it is the carrier's turn. */
  counters!: CounterView[];
  created_at!: Date;
  updated_at!: Date;
}

export class AcceptedOrderOfferView extends OrderOfferView {
  /** The loads that this acceptance awarded. */
  shipmentIds!: string[];
}
