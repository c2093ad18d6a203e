/** What a contract's price is for. A load's price is for that load. */
export const PRICE_BASES = ['shipment', 'month'] as const;
export type PriceBasis = (typeof PRICE_BASES)[number];

export const OFFER_STATUSES = ['pending', 'accepted', 'rejected'] as const;
export type OfferStatus = (typeof OFFER_STATUSES)[number];

/** What can keep a pending offer from being accepted, until its carrier or the cause mends it. */
export const OFFER_OBSTACLES = [
  'delivery_time_passed',
  'carrier_unavailable',
  'client_unavailable',
  'truck_archived',
  'driver_archived',
  'document_expired',
  'truck_wrong_body',
  'truck_too_small',
  'truck_busy',
  'driver_busy',
  'truck_unavailable',
  'driver_unavailable',
  'load_changed',
] as const;
export type OfferObstacle = (typeof OFFER_OBSTACLES)[number];
