import { addDays } from '../../domain/core/calendar.js';
import { AdvertsService } from '../../modules/freight/empty-trucks/adverts.service.js';
import { TruckDiaries } from '../../modules/freight/shipments/truck-diaries.js';
import type { Cast } from './firms.js';
import type { RigName, Rigs } from './fleets.js';
import type { Stage } from './stage.js';

const ADVERTS: [rig: RigName, place: string, toward?: string, askingBaisa?: number][] = [
  ['caravanBox', 'nizwa', 'muscat', 65_000],
  ['hajarFlatbed', 'sohar'],
  ['sandsFlatbed', 'salalah', 'sohar', 310_000],
  ['tradersBox', 'seeb', 'sur'],
];

/** Each for three days, once the trips that the other stories gave it are over. */
export async function advertiseEmptyTrucks(stage: Stage, cast: Cast, rigs: Rigs): Promise<void> {
  for (const [rig, place, toward, askingPrice] of ADVERTS) {
    const { carrier, truckId } = rigs[rig];
    const diary = (await stage.use(TruckDiaries).of([truckId]))(truckId);
    const firstDay = addDays(diary?.taken.at(-1)?.to ?? stage.clock.today(), 1);
    const advert = { truckId, place, toward, askingPrice, firstDay, lastDay: addDays(firstDay, 2) };
    await stage.use(AdvertsService).advertise(cast[carrier], advert);
  }
}
