import type { OfferObstacle, OfferStatus } from '../../../domain/core/offers.js';
import type { ShipmentOfferAction, ShipmentOfferStage } from '../../../domain/freight/shipments.js';
import type { CounterView } from '../../core/offers/counter-offer.views.js';
import type { PartyView } from '../../core/users/user.views.js';
import type { BreakdownView } from '../../ledger/ledger.views.js';
import type {
  DriverSummaryView,
  ShipmentSummaryView,
  TruckSummaryView,
} from '../shipments/shipment.views.js';
import type { TermChangeView } from '../shipments/stop.views.js';

export class ShipmentOfferView {
  _id!: string;
  shipmentId!: string;
  shipment!: ShipmentSummaryView;
  clientId!: string;
  carrierId!: PartyView;
  isCarrierVerified!: boolean;
  /** On a load that crosses the border: whether the carrier says that it serves those countries. */
  servesRoute?: boolean;
  status!: OfferStatus;
  /** As the status, but says why an offer is no longer pending. */
  stage!: ShipmentOfferStage;
  version!: number;
  allowedActions!: ShipmentOfferAction[];
  /** Why a pending offer cannot be accepted for now. */
  obstacle?: OfferObstacle;
  /** With `load_changed`: what has changed since its carrier last saw the load. */
  loadChanges?: TermChangeView[];
  /** What was typed when it was rejected. */
  rejectionReason?: string;
  /** OMR without VAT. */
  priceOffered!: number;
  /** At the rates of the day, or of the acceptance. */
  breakdown!: BreakdownView;
  /** The client's counter-offers, oldest first. While the last is `open`, it is the carrier's turn. */
  counters!: CounterView[];
  truckId!: string;
  truck!: TruckSummaryView;
  driverId!: string;
  driver!: DriverSummaryView;
  /** A day or an instant, as it was given. */
  deliveringTime!: string;
  /** Whether that is after the drop-off date that the client asked for. */
  isLaterThanAsked!: boolean;
  created_at!: Date;
  updated_at!: Date;
}
