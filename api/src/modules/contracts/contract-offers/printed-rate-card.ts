import { placeByCode } from '../../../domain/core/catalogues/places.js';
import { truckTypeByCode } from '../../../domain/core/catalogues/truck-types.js';
import { formatBaisa } from '../../../domain/core/money.js';
import type { RateCard } from '../contracts/contract.schema.js';

/** As `rate-card.typ` takes it. */
export function printedLanesOf({ lanes }: RateCard): object[] {
  return lanes.map(
    ({ origin, destination, truckType, note, priceBaisa, loadsPerMonth, maxLoadsPerMonth }) => ({
      origin: placeByCode(origin),
      destination: placeByCode(destination),
      truckType: truckTypeByCode(truckType),
      note,
      price: formatBaisa(priceBaisa),
      loadsPerMonth,
      maxLoadsPerMonth,
    }),
  );
}
