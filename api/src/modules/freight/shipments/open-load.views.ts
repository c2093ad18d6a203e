import { ShipmentView } from './shipment.views.js';

export class OpenLoadView extends ShipmentView {
  /** The latest day or time for the last drop-off. */
  deliverBy!: string;
  /** By road from the centre of the search, when it has one. */
  kmToPickUp?: number;
  /** OMR, when the load has a Book now price. */
  bookNowPricePerKm?: number;
}

export class NextFreeView {
  /** The first day without a trip or an absence. */
  day!: string;
  /** Where its last trip before that ends. Absent when it has no trip, and has delivered nothing for a week. */
  place?: string;
}
