import { after, DAY_MS, type DayOrInstant, startOfDay, toIso } from '@domain/core/calendar';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import type { Point } from '@domain/core/catalogues/roads';
import { readDay } from '@domain/core/input/dates';
import type { End } from '@domain/freight/shipments';
import { siteProblemsOf, type StopProblems, timeProblemsOf } from '@domain/freight/stop-checks';
import { flatNameOf } from '@domain/freight/stops';
import { STOP_PREFIXES, type StopPrefix, STOPS_BETWEEN } from '@domain/integrations/imports/stop-columns';
import { ApiError } from '../../../../shared/api/api-error';
import type { Schemas, ShipmentStop } from '../../../../shared/api/types';
import { joinDayAndTime, splitDayAndTime } from '../../../../shared/forms/day-and-time';

/** What a stop's fields in the form begin with. A stop between keeps its key when it moves. */
export type StopKey = StopPrefix | 'emptyReturn';

const TEXTS = [
  'Kind',
  'Place',
  'Address',
  'Date',
  'Time',
  'UntilDate',
  'UntilTime',
  'DaysAfter',
  'ContactName',
  'ContactPhone',
  'Cargo',
  'Quantity',
] as const;

export type StopValues = Record<`${StopKey}${(typeof TEXTS)[number]}`, string> &
  Record<`${StopKey}Pin`, Point | null> & {
    /** The stops between the pickup and the drop-off, in order. */
    between: StopPrefix[];
    returnsEmpty: boolean;
    /** In the form of a change: the pickup's day and time as agreed, which may have passed. */
    agreedPickUp?: string;
  };

export type GivenStop = Partial<ShipmentStop & Schemas['ScheduledStopView']>;

export function routeOf({ between, returnsEmpty }: Pick<StopValues, 'between' | 'returnsEmpty'>): StopKey[] {
  return ['pickUp', ...between, 'dropOff', ...(returnsEmpty ? (['emptyReturn'] as const) : [])];
}

export function isEnd(key: StopKey): key is End {
  return key === 'pickUp' || key === 'dropOff';
}

export function fieldsOfStop(key: StopKey, stop: GivenStop = {}): Partial<StopValues> {
  const { lat, lon, place = '' } = stop;
  const [date, time] = splitDayAndTime(stop.date ?? '', countryOf(place));
  const [untilDate, untilTime] = splitDayAndTime(stop.until ?? '', countryOf(place));
  const texts: Record<(typeof TEXTS)[number], string | number | undefined> = {
    Kind: stop.kind ?? (key === 'pickUp' ? 'pickup' : 'drop_off'),
    Place: place,
    Address: stop.address,
    Date: date,
    Time: stop.time ?? time,
    UntilDate: untilDate,
    UntilTime: untilTime,
    DaysAfter: stop.daysAfter ?? 0,
    ContactName: stop.contactName,
    ContactPhone: stop.contactPhone,
    Cargo: stop.cargo,
    Quantity: stop.quantity,
  };
  return {
    ...Object.fromEntries(TEXTS.map((part) => [key + part, String(texts[part] ?? '')])),
    [`${key}Pin`]: lat === undefined || lon === undefined ? null : { lat, lon },
  };
}

export function stopValuesOf(stops: GivenStop[]): StopValues {
  const returnsEmpty = stops.at(-1)?.isEmptyReturn === true;
  const between = STOPS_BETWEEN.slice(0, Math.max(stops.length - 2 - Number(returnsEmpty), 0));
  const route = routeOf({ between, returnsEmpty });
  const fields = [...STOP_PREFIXES, 'emptyReturn' as const].map((key) =>
    fieldsOfStop(key, stops[route.indexOf(key)]),
  );
  return Object.assign({ between, returnsEmpty }, ...fields) as StopValues;
}

/** A time without its day is on the day that the stop is. */
export function datesAt(key: StopKey, values: StopValues): { date?: DayOrInstant; until?: DayOrInstant } {
  const [day, country] = [values[`${key}Date`], countryOf(values[`${key}Place`])];
  const untilDay = values[`${key}UntilDate`] || (values[`${key}UntilTime`] && day);
  return {
    date: readDay(day).ok ? joinDayAndTime(day, values[`${key}Time`], country) : undefined,
    until: readDay(untilDay).ok ? joinDayAndTime(untilDay, values[`${key}UntilTime`], country) : undefined,
  };
}

/** What the API would find wrong at one stop, as far as the form is filled in. */
export function problemsAt(key: StopKey, values: StopValues): StopProblems {
  const route = routeOf(values);
  const stops = route.map((each) => ({
    ...siteAt(each, values),
    place: values[`${each}Place`] || undefined,
    quantity: undefined,
    ...datesAt(each, values),
  }));
  const index = route.indexOf(key);
  const isAgreed = values.agreedPickUp === values.pickUpDate + values.pickUpTime;
  const now = isAgreed ? after(startOfDay(values.pickUpDate), -DAY_MS) : new Date();
  return {
    ...siteProblemsOf(stops, { isContainer: true })[index],
    ...timeProblemsOf(stops, now)[index],
  };
}

export function siteAt(
  key: StopKey,
  values: StopValues,
): Omit<Schemas['ScheduledStopInput'], 'time' | 'daysAfter'> {
  return {
    kind: values[`${key}Kind`] === 'pickup' ? 'pickup' : 'drop_off',
    place: values[`${key}Place`],
    address: values[`${key}Address`],
    ...values[`${key}Pin`],
    contactName: values[`${key}ContactName`],
    contactPhone: values[`${key}ContactPhone`],
    cargo: values[`${key}Cargo`],
    quantity: values[`${key}Quantity`],
    isEmptyReturn: key === 'emptyReturn',
  };
}

export function stopsIn(values: StopValues): Schemas['StopInput'][] {
  return routeOf(values).map((key) => {
    const { date, until } = datesAt(key, values);
    return { ...siteAt(key, values), date: date ? toIso(date) : '', until: until && toIso(until) };
  });
}

const FIELD_OF_PART: Partial<Record<string, string>> = {
  until: 'UntilDate',
  lat: 'Address',
  lon: 'Address',
  isEmptyReturn: 'Place',
};

/** The server's objections, under the names that the form has for those fields. */
export function atFormFields(error: ApiError, values: StopValues): ApiError {
  const route = routeOf(values);
  const errors = error.fields.map(([name, problem]) => {
    const [, index, part = ''] = /^stops\.(\d+)\.(\w+)$/.exec(name) ?? [];
    const key = route[Number(index)];
    return [key ? flatNameOf(key, FIELD_OF_PART[part] ?? part) : name, problem] as const;
  });
  return new ApiError(error.status, { error: error.message, errors: Object.fromEntries(errors) });
}
