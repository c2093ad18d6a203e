import { addDays } from '../../domain/core/calendar.js';
import { AdvertsService } from '../../modules/freight/empty-trucks/adverts.service.js';
import { TruckDiaries } from '../../modules/freight/shipments/truck-diaries.js';
import type { Cast } from './firms.js';
import type { RigName, Rigs } from './fleets.js';
import type { Stage } from './stage.js';

const ADVERTS: [rig: RigName, place: string, days: number, toward?: string, askingBaisa?: number][] = [
  ['caravanBox', 'nizwa', 3, 'muscat', 65_000],
  ['hajarFlatbed', 'sohar', 12],
  ['sandsFlatbed', 'salalah', 2, 'sohar', 310_000],
  ['tradersBox', 'seeb', 5, 'sur'],
];

/** Each once the trips that the other stories gave it are over. */
export async function advertiseEmptyTrucks(stage: Stage, cast: Cast, rigs: Rigs): Promise<void> {
  for (const [rig, place, days, toward, askingPrice] of ADVERTS) {
    const { carrier, truckId } = rigs[rig];
    const diary = (await stage.use(TruckDiaries).of([truckId]))(truckId);
    const firstDay = addDays(diary?.taken.at(-1)?.to ?? stage.clock.today(), 1);
    const advert = { truckId, place, toward, askingPrice, firstDay, lastDay: addDays(firstDay, days - 1) };
    await stage.use(AdvertsService).advertise(cast[carrier], advert);
  }
}
