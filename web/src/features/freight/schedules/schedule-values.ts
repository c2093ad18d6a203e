import { type Day, daysBetween } from '@domain/core/calendar';
import { WORKING_WEEK } from '../../../shared/format/weekdays';
import { bodyOf, type ShipmentValues, valuesOf } from '../shipments/form/shipment-values';
import { routeOf, siteAt } from '../shipments/form/stop-values';
import type { NewSchedule } from './schedule-commands';
import type { Schedule } from './schedule-queries';

export interface ScheduleValues extends ShipmentValues {
  weekdays: number[];
  count: string;
  tripDays: string;
  skipDates: Day[];
  /** Typed, and not yet added to the others. */
  dateToSkip: Day;
}

export function skipDatesAhead({ skipDates }: Schedule, today: Day): Day[] {
  return skipDates.filter((day) => day >= today).sort();
}

export function withDate(days: Day[], day: Day): Day[] {
  return day ? [...new Set([...days, day])].sort() : days;
}

/** That load, once on every working day. */
export function newScheduleValues(load: ShipmentValues): ScheduleValues {
  const tripDays = String(daysBetween(load.pickUpDate, load.dropOffDate));
  const daysAfter = routeOf(load).map(
    (stop) => [`${stop}DaysAfter`, String(daysBetween(load.pickUpDate, load[`${stop}Date`]))] as const,
  );
  return {
    ...load,
    ...Object.fromEntries(daysAfter),
    truckCount: undefined,
    weekdays: WORKING_WEEK,
    count: '1',
    tripDays,
    skipDates: [],
    dateToSkip: '',
  };
}

export function scheduleValuesOf(schedule: Schedule, today: Day): ScheduleValues {
  return {
    ...valuesOf({ ...schedule, isDistanceEstimated: schedule.distanceKm === undefined }),
    weekdays: schedule.weekdays,
    count: String(schedule.count),
    tripDays: String(schedule.stops.findLast(({ isEmptyReturn }) => !isEmptyReturn)?.daysAfter ?? 0),
    skipDates: skipDatesAhead(schedule, today),
    dateToSkip: '',
  };
}

export function scheduleBodyOf(values: ScheduleValues): NewSchedule {
  const { weekdays, count, tripDays, skipDates, dateToSkip, ...load } = values;
  const stops = routeOf(load).map((stop) => ({
    ...siteAt(stop, load),
    time: load[`${stop}Time`],
    daysAfter: stop === 'dropOff' ? tripDays : load[`${stop}DaysAfter`],
  }));
  return {
    ...bodyOf(load),
    stops,
    weekdays,
    count,
    skipDates: withDate(skipDates, dateToSkip),
  };
}
