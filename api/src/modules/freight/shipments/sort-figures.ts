import type { Shipment } from './shipment.schema.js';

type Figures = Pick<Shipment, 'tripKm' | 'bookNowBaisaPerKm'>;

/** What the load board's indexes order an open load by. */
export function sortFiguresOf({
  distanceKm,
  estimatedKm,
  bookNowPriceBaisa,
}: Pick<Shipment, 'distanceKm' | 'estimatedKm' | 'bookNowPriceBaisa'>): Figures {
  const tripKm = distanceKm ?? estimatedKm;
  return { tripKm, ...(bookNowPriceBaisa && { bookNowBaisaPerKm: bookNowPriceBaisa / tripKm }) };
}
