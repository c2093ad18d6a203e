import { Prop } from '@nestjs/mongoose';
import type { OfferObstacle } from '../../../domain/core/offers.js';
import type { ShipmentOfferStage } from '../../../domain/freight/shipments.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { PartProp, Stored } from '../../../platform/database/models.js';
import { FrozenTerms } from '../../core/settings/frozen-terms.js';
import { Crew, StoredDate } from '../trips/trip.schema.js';
import { LoadOffer } from './load-offer.js';

@Stored('shipment_offers')
export class ShipmentOffer extends LoadOffer {
  @IdProp() shipmentId!: Id;
  /** The status on the wire follows from it. */
  @Prop({ type: String, required: true }) stage!: ShipmentOfferStage;
  @PartProp(Crew) crew!: Crew;
  @PartProp(StoredDate) delivering!: StoredDate;
  @Prop({ type: Boolean }) allowSameDay?: boolean;
  /** Why it could not be accepted when it was last reviewed. */
  @Prop({ type: String }) obstacle?: OfferObstacle;
  @Prop({ type: String }) rejectionReason?: string;
  /** When time alone can next obstruct it. */
  @Prop({ type: Date }) reviewAt?: Date;
  /** Set at acceptance. Until then the offer is shown at the rates of the day. */
  @PartProp(FrozenTerms) terms?: FrozenTerms;
}
