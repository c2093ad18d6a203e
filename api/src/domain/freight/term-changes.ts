import type { DayOrInstant } from '../core/calendar.js';
import { CARGO_UNITS, type CargoUnit } from '../core/catalogues/cargo.js';
import { placeByCode } from '../core/catalogues/places.js';
import { truckTypeByCode } from '../core/catalogues/truck-types.js';
import { isolate, type Language, type Words } from '../core/language.js';
import { formatBaisa } from '../core/money.js';
import { type WaitingTerms, wordWaitingTerms } from '../core/waiting-terms.js';
import { found } from '../errors.js';
import type { ContainerSize } from './containers.js';
import { endsOf, localDateAt, type Stop } from './stops.js';

/** What carriers bid on, or what the two sides of a deal have agreed. */
export interface LoadTerms {
  stops: readonly Stop[];
  weightKg: number;
  truckType?: string;
  cargoDescription?: string;
  cargoUnit?: CargoUnit;
  quantity?: number;
  incoterm?: string;
  otherRequirements?: string;
  distanceKm?: number;
  containerSize?: ContainerSize;
  containerNumber?: string;
  containerSeal?: string;
  containerFreeUntil?: DayOrInstant;
  borderPost?: string;
  waitingTerms?: WaitingTerms;
  delivering?: DayOrInstant;
  priceBaisa?: number;
}

export interface TermChange {
  term: Words;
  before: Words;
  after: Words;
}

const LOCALES = { en: 'en-GB', ar: 'ar-OM-u-nu-latn' };
const DAY = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' } as const;
const NOTHING = '—';

const PURPOSES = {
  pickup: { en: 'Pickup', ar: 'التحميل' },
  drop_off: { en: 'Drop-off', ar: 'التسليم' },
  empty_return: { en: 'Empty return', ar: 'إعادة الحاوية فارغة' },
};

function nameIn(entry: { nameEn: string; nameAr: string } | undefined, lang: Language): string | undefined {
  return entry?.[lang === 'ar' ? 'nameAr' : 'nameEn'];
}

export function inBothLanguages(word: (lang: Language) => string | undefined): Words {
  return { en: word('en') ?? NOTHING, ar: word('ar') ?? NOTHING };
}

/** On the clocks of the place. */
export function wordDateAt(place: string, date: DayOrInstant, lang: Language): string {
  const { day, time } = localDateAt(place, date);
  return [new Date(day).toLocaleDateString(LOCALES[lang], DAY), time].filter(Boolean).join(' ');
}

function partsOf(stop: Stop, lang: Language): string[] {
  const { kind, place, address, date, until, cargo, quantity, lat, lon, contactName, contactPhone } = stop;
  const purpose = stop.isEmptyReturn ? 'empty_return' : kind;
  const typed = (...texts: (string | number | undefined)[]): string =>
    texts.flatMap((text) => (text === undefined ? [] : isolate(String(text)))).join(' ');
  return [
    PURPOSES[purpose][lang],
    `${nameIn(placeByCode(place), lang) ?? place}${lang === 'ar' ? '،' : ','} ${typed(address)}`,
    wordDateAt(place, date, lang) + (until ? ` – ${wordDateAt(place, until, lang)}` : ''),
    typed(quantity, cargo),
    typed(lat, lon),
    typed(contactName, contactPhone),
  ];
}

function joined(parts: string[]): string | undefined {
  return parts.filter(Boolean).join(' · ') || undefined;
}

/** Stop by stop, with only the parts that differ. Routes of unlike length are set side by side whole. */
function stopChanges(before: readonly Stop[], after: readonly Stop[]): TermChange[] {
  if (before.length !== after.length) {
    const whole = (stops: readonly Stop[]): Words =>
      inBothLanguages((lang) =>
        stops.map((stop, index) => `${index + 1}. ${joined(partsOf(stop, lang)) ?? ''}`).join('\n'),
      );
    return [{ term: { en: 'Stops', ar: 'المحطات' }, before: whole(before), after: whole(after) }];
  }
  return before.map((was, index) => {
    const now = found(after[index]);
    const unlike = (one: Stop, other: Stop): Words =>
      inBothLanguages((lang) =>
        joined(partsOf(one, lang).filter((part, at) => part !== partsOf(other, lang)[at])),
      );
    const term =
      before.length > 2 ? { en: `Stop ${index + 1}`, ar: `المحطة ${index + 1}` } : PURPOSES[was.kind];
    return { term, before: unlike(was, now), after: unlike(now, was) };
  });
}

function measured(amount: number | undefined, unit: string | undefined): string | undefined {
  return amount === undefined ? undefined : `${amount.toLocaleString('en-US')} ${unit ?? ''}`;
}

const OTHER_TERMS: [
  en: string,
  ar: string,
  word: (terms: LoadTerms, lang: Language) => string | undefined,
][] = [
  [
    'Promised delivery',
    'موعد التسليم الموعود',
    ({ stops, delivering }, lang) => delivering && wordDateAt(endsOf(stops).dropOff.place, delivering, lang),
  ],
  ['Truck', 'الشاحنة', ({ truckType = '' }, lang) => nameIn(truckTypeByCode(truckType), lang)],
  ['Cargo', 'البضاعة', ({ cargoDescription }) => cargoDescription],
  [
    'Quantity',
    'الكمية',
    ({ quantity, cargoUnit }, lang) => measured(quantity, cargoUnit && nameIn(CARGO_UNITS[cargoUnit], lang)),
  ],
  ['Weight', 'الوزن', ({ weightKg }, lang) => measured(weightKg, { en: 'kg', ar: 'كجم' }[lang])],
  ['Distance', 'المسافة', ({ distanceKm }, lang) => measured(distanceKm, { en: 'km', ar: 'كم' }[lang])],
  ['Container', 'الحاوية', ({ containerSize }) => containerSize?.replaceAll('_', ' ')],
  ['Container number', 'رقم الحاوية', ({ containerNumber }) => containerNumber],
  ['Seal', 'الختم', ({ containerSeal }) => containerSeal],
  [
    'Free time until',
    'نهاية فترة السماح',
    ({ containerFreeUntil: until }, lang) => until && wordDateAt('muscat', until, lang),
  ],
  ['Border post', 'المنفذ الحدودي', ({ borderPost = '' }, lang) => nameIn(placeByCode(borderPost), lang)],
  ['Shipping code', 'رمز الشحن', ({ incoterm }) => incoterm],
  ['Other requirements', 'متطلبات أخرى', ({ otherRequirements }) => otherRequirements],
  ['Waiting', 'الانتظار', ({ waitingTerms }, lang) => wordWaitingTerms(waitingTerms)[lang]],
  [
    'Price without VAT',
    'السعر دون الضريبة',
    ({ priceBaisa }, lang) =>
      priceBaisa === undefined
        ? undefined
        : { en: `OMR ${formatBaisa(priceBaisa)}`, ar: `${formatBaisa(priceBaisa)} ر.ع.` }[lang],
  ],
];

export function changesBetween(before: LoadTerms, after: LoadTerms): TermChange[] {
  const others = OTHER_TERMS.map(([en, ar, word]) => ({
    term: { en, ar },
    before: inBothLanguages((lang) => word(before, lang)),
    after: inBothLanguages((lang) => word(after, lang)),
  }));
  return [...stopChanges(before.stops, after.stops), ...others].filter(
    (change) => change.before.en !== change.after.en,
  );
}

/** For a notification's `text` and `textAr`. */
export function wordChanges(changes: readonly TermChange[]): { text: string; textAr: string } {
  const word = (lang: Language, arrow: string, and: string): string =>
    changes
      .map(
        ({ term, before, after }) =>
          `${term[lang]}: ${before[lang].includes('\n') ? after[lang].replaceAll('\n', ' ') : `${before[lang]} ${arrow} ${after[lang]}`}`,
      )
      .join(and);
  return { text: word('en', '→', '; '), textAr: word('ar', '←', '؛ ') };
}
