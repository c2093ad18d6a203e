import { ApiProperty } from '@nestjs/swagger';
import { GUIDE_BASES, type GuideBasis } from '../../../domain/freight/price-guide.js';
import { ShipmentView } from '../shipments/shipment.views.js';

/** OMR without VAT. With fewer than ten loads or three carriers there are no figures. */
export class PriceGuideView {
  /** The loads behind the figures or, without figures, those on the lane. At most 100. */
  sampleSize!: number;

  /** `lane`: this lane's own loads. `distance`: the rate per km of trips about as long, times this lane's length. */
  @ApiProperty({ enum: GUIDE_BASES, required: false })
  basis?: GuideBasis;

  /** The lower quartile. */
  low?: number;
  median?: number;
  /** The upper quartile. */
  high?: number;
  distanceKm!: number;
}

/** An open load, with what it would spare the truck. Distances are estimates by the main roads. */
export class ReturnLoadView extends ShipmentView {
  /** Against driving straight back empty. */
  emptyKmSaved!: number;
  /** From the trip's drop-off to this load's pickup. */
  emptyKmBefore!: number;
  /** From this load's drop-off to the trip's origin. */
  emptyKmAfter!: number;
  /** It is picked up on a day that the trip still has the truck for, which delivering frees. */
  needsDeliveryFirst!: boolean;
}

export class LaneGuideView extends PriceGuideView {
  laneId!: string;
}
