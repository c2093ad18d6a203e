export class SentLoadView {
  shipmentId!: string;
  orderId!: string;
  number!: string;
  created_at!: Date;
}

class AdvertView {
  _id!: string;
  truckType!: string;
  place!: string;
  firstDay!: string;
  lastDay!: string;
  toward?: string;
  /** OMR without VAT. */
  askingPrice?: number;
  /** A carrier is shown all that were sent to it, and a client its own. */
  sentLoads!: SentLoadView[];
  created_at!: Date;
}

/** As clients see it: with no plate, driver or contact. */
export class EmptyTruckView extends AdvertView {
  carrierId!: string;
  carrierName!: string;
  isVerified!: boolean;
  /** By road from `near`. */
  kmAway?: number;
}

export class MyEmptyTruckView extends AdvertView {
  truckId!: string;
  plateNumber!: string;
  /** False while the truck is archived or absent on one of the days, or its carrier may not bid. */
  isShown!: boolean;
}
