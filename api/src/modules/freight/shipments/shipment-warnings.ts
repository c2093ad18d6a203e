import { knownPlace } from '../../../domain/core/catalogues/places.js';
import { banAt, type TruckBan } from '../../../domain/core/truck-bans.js';
import { type BorderPaper, papersFor } from '../../../domain/freight/borders.js';
import { isReturnLate } from '../../../domain/freight/containers.js';
import { isPartyToShipment } from '../../../domain/freight/shipment-parties.js';
import type { ShipmentPart } from '../../../domain/freight/shipments.js';
import { outcomeAt, reportAt } from '../../../domain/freight/trip-steps.js';
import type { Shipment } from './shipment.schema.js';
import type { WarningView } from './stop.views.js';

function isOver({ endedAt }: Shipment): boolean {
  return endedAt !== undefined;
}

/** Only then are the truck bans worth reading. */
export function hasTimeToKeep(shipment: Shipment): boolean {
  return !isOver(shipment) && shipment.stops.some(({ date }) => date.instant);
}

/** Not every load needs permits, so nobody is warned for lack of them. */
export function missingPapersOf({ borderPost, stops, readyPapers = [], trip }: Shipment): BorderPaper[] {
  if (!borderPost || reportAt(trip?.steps ?? [], 'cleared')) return [];
  return papersFor(stops, borderPost).filter((paper) => paper !== 'permits' && !readyPapers.includes(paper));
}

export function warningsOf(shipment: Shipment, part: ShipmentPart, bans: readonly TruckBan[]): WarningView[] {
  if (isOver(shipment)) return [];
  const { stops, trip } = shipment;
  const isParty = isPartyToShipment(part);
  const warnings = stops.flatMap((stop, stopIndex): WarningView[] => {
    const ban = banAt(bans, knownPlace(stop.place).governorate, stop);
    return ban && !(isParty && outcomeAt(trip?.steps ?? [], stopIndex))
      ? [{ code: 'truck_ban', stopIndex, ban }]
      : [];
  });
  if (isReturnLate(stops, shipment.containerFreeUntil)) warnings.push({ code: 'return_after_free_time' });
  if (isParty && trip && missingPapersOf(shipment).length > 0) warnings.push({ code: 'papers_missing' });
  if (part === 'haulier' && shipment.stage === 'planned' && trip?.tightRun)
    warnings.push({ code: 'drive_too_long', ...trip.tightRun });
  return warnings;
}
