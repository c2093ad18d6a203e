import { knownPlace } from '../../../domain/core/catalogues/places.js';
import { comparisonKeyOf } from '../../../domain/core/input/identifiers.js';
import { banAt, type TruckBan } from '../../../domain/core/truck-bans.js';
import { isTooLight, kmAstray } from '../../../domain/freight/load-warnings.js';
import type { Stop } from '../../../domain/freight/stops.js';
import type { FieldWarnings } from '../../../domain/integrations/imports/imports.js';
import type { LoadDetails } from '../../freight/shipments/load-details.js';
import type { RowLoad } from './load-rows.js';

/** A quantity is whole, and a weight includes the packing. */
function tonsDiffer({ cargoUnit, quantity, weightKg }: Partial<LoadDetails>): boolean {
  if (cargoUnit !== 'ton' || !quantity || !weightKg) return false;
  return Math.abs(weightKg / 1_000 - quantity) > Math.max(1, quantity / 10);
}

/** What is allowed, but more often a slip than meant. `referencesInUse` holds comparison keys. */
export function doubtsAbout(
  { load, name }: RowLoad,
  referencesInUse: Set<string>,
  bans: readonly TruckBan[],
): FieldWarnings {
  // A refused row lacks whatever could not be read.
  const read: Partial<Omit<LoadDetails, 'stops'>> & { stops?: Partial<Stop>[] } = load;
  const { truckType, weightKg, reference, stops = [] } = read;
  const doubts: FieldWarnings = {};
  if (truckType && weightKg && isTooLight({ truckType, weightKg })) doubts.weightKg = 'weight_too_light';
  if (tonsDiffer(load)) doubts.quantity = 'tons_differ';
  if (reference && referencesInUse.has(comparisonKeyOf(reference))) doubts.reference = 'reference_in_use';
  for (const [index, { place, lat, lon, date, until }] of stops.entries()) {
    if (!place) continue;
    if (lat && lon && kmAstray({ lat, lon }, knownPlace(place)))
      doubts[name(index, 'lat', stops.length)] = 'pin_far_from_place';
    if (date && banAt(bans, knownPlace(place).governorate, { date, until }))
      doubts[name(index, 'date', stops.length)] = 'truck_ban';
  }
  return doubts;
}
