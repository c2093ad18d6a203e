import { fold } from '../../core/search.js';
import { type End, ENDS } from '../../freight/shipments.js';
import type { Column } from './columns.js';
import { weightUnitNamed } from './weight-units.js';

const REMARK = /\b(?:optional|required)\b|اختياري|مطلوب/g;
const BEFORE_A_UNIT = /^(?:in|metric|متري)$/;
/** With a unit after it, any of these is a weight. */
const WEIGHED = /^(?:|load|cargo|payload|حموله)$/;
/** A figure under one of these is not the whole load's. */
const OF_A_PART = /^(?:per|each|tare|لكل|(?:ال)?فارغ)$/;

const STOP_WORDS: Record<End, string> = {
  pickUp: 'Pickup, Loading, Collection, Origin, From, التحميل, الاستلام, من',
  dropOff:
    'Drop-off, Delivery, Unloading, Offloading, Destination, To, التسليم, التفريغ, التنزيل, الوجهة, إلى',
};
const PARTS_OF_A_STOP = {
  Place: 'Place, City, Town, Wilayat, Location, مكان, مدينة, ولاية, موقع',
  Address: 'Address, عنوان',
  Date: 'Date, Day, Date and time, Date time, تاريخ, يوم, موعد',
  Time: 'Time, Times, Window, Time window, Slot, Time slot, وقت, ساعة',
  Pin: 'Pin, Map, Map link, Location link, Coordinates, GPS, إحداثيات, خريطة, رابط موقع',
  Lat: 'Lat, Latitude, خط عرض',
  Lon: 'Lon, Lng, Long, Longitude, خط طول',
  ContactName: 'Contact, Contact name, Contact person, مسؤول',
  ContactPhone: 'Phone, Mobile, Contact phone, Contact number, Contact no, هاتف',
};
const WEIGHT_WORDS =
  'Weight, Wt, Gross weight, Weight gross, Gross wt, Total weight, Cargo weight, وزن, وزن إجمالي, وزن قائم';

/** How surely a heading means a column, the surest first. Of the headings that name one column, only the surest is read. */
export const SURENESS = { chosen: 0, proper: 1, remembered: 2, usual: 3, inferred: 4, ofGroup: 5 } as const;

export interface Naming {
  column: Column;
  sureness: number;
}

/** With "pickUp" as two words, and "M.T." as one. */
export function wordsOf(text: string): string[] {
  const apart = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').replace(/(?<=\b[a-z])[./](?=[a-z]\b)/gi, '');
  return (
    fold(apart)
      .replace(REMARK, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function keyOf(words: string[]): string {
  return words.map((word) => word.replace(/^ال(?=..)/, '')).join('');
}

/** The same for "pickUpPlace", "PICK-UP PLACE *" and "pickup_place", and with or without an Arabic article. */
export function wordKeyOf(text: string): string {
  return keyOf(wordsOf(text));
}

function inferredNamesOf({ field, kind }: Column): string[] {
  if (kind === 'weight') return WEIGHT_WORDS.split(',');
  return ENDS.flatMap((stop) =>
    Object.entries(PARTS_OF_A_STOP)
      .flatMap(([part, names]) => (field === stop + part ? names.split(',') : []))
      .flatMap((part) => STOP_WORDS[stop].split(',').flatMap((end) => [`${end} ${part}`, `${part} ${end}`])),
  );
}

/** Tells which of the columns a heading names. */
export type Namer = (heading: string) => Naming | undefined;

const namers = new WeakMap<readonly Column[], Namer>();

export function namerOf(columns: readonly Column[]): Namer {
  const namer = namers.get(columns) ?? newNamer(columns);
  namers.set(columns, namer);
  return namer;
}

function newNamer(columns: readonly Column[]): Namer {
  const all = (sureness: number, namesOf: (column: Column) => readonly string[]): [string, Naming][] =>
    columns.flatMap((column) =>
      namesOf(column).map((name): [string, Naming] => [wordKeyOf(name), { column, sureness }]),
    );
  const byKey = new Map([
    ...all(SURENESS.inferred, inferredNamesOf),
    ...all(SURENESS.usual, ({ otherNames }) => otherNames),
    ...all(SURENESS.proper, ({ field, heading }) => [field, heading.en, heading.ar]),
  ]);

  function columnOf(words: string[]): Column | undefined {
    const rest = words.filter((word) => !weightUnitNamed(word) && !BEFORE_A_UNIT.test(word));
    const key = keyOf(rest).replace(WEIGHED, 'weight');
    const weighed = rest.length < words.length ? byKey.get(key)?.column : undefined;
    return byKey.get(keyOf(words))?.column ?? (weighed?.kind === 'weight' ? weighed : undefined);
  }

  return (heading) => {
    const words = wordsOf(heading);
    const named = byKey.get(keyOf(words));
    if (named || words.some((word) => OF_A_PART.test(word))) return named;
    // A heading may stand in both languages at once.
    const inScript = (script: RegExp): Column | undefined =>
      columnOf(words.filter((word) => script.test(word)));
    const column = columnOf(words) ?? inScript(/[a-z\d]/) ?? inScript(/\p{Script=Arabic}/u);
    return column && { column, sureness: SURENESS.inferred };
  };
}
