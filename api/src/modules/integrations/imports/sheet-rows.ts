import { addDays, type Day } from '../../../domain/core/calendar.js';
import { CARGO_UNITS } from '../../../domain/core/catalogues/cargo.js';
import type { Named } from '../../../domain/core/catalogues/name-index.js';
import { countryOf } from '../../../domain/core/catalogues/places-abroad.js';
import { placeByCode } from '../../../domain/core/catalogues/places.js';
import { truckTypeByCode } from '../../../domain/core/catalogues/truck-types.js';
import { readDayOrInstant } from '../../../domain/core/input/dates.js';
import type { Language, Words } from '../../../domain/core/language.js';
import { sumOf } from '../../../domain/core/sums.js';
import type { ShipmentStatus } from '../../../domain/freight/shipments.js';
import { writeCellDate } from '../../../domain/integrations/imports/cell-dates.js';
import type { Column } from '../../../domain/integrations/imports/columns.js';
import type { ImportKind } from '../../../domain/integrations/imports/imports.js';
import {
  STOP_PREFIXES,
  STOP_PURPOSES,
  type StopPurpose,
} from '../../../domain/integrations/imports/stop-columns.js';
import type { Row } from '../../../platform/http/spreadsheet.js';
import { type Invoice, signOf } from '../../billing/invoices/invoice.schema.js';
import type { PartyView } from '../../core/users/user.views.js';
import type { ShipmentView } from '../../freight/shipments/shipment.views.js';

function purposeOf(code: string): Omit<Named, 'code'> {
  const [nameEn, nameAr] = STOP_PURPOSES[code as StopPurpose];
  return { nameEn, nameAr };
}

type Catalogue = (code: string) => Omit<Named, 'code'> | undefined;

const CATALOGUES: Record<string, Catalogue> = {
  ...Object.fromEntries(
    STOP_PREFIXES.flatMap((stop): [string, Catalogue][] => [
      [`${stop}Place`, placeByCode],
      [`${stop}Kind`, purposeOf],
    ]),
  ),
  borderPost: placeByCode,
  origin: placeByCode,
  destination: placeByCode,
  truckType: truckTypeByCode,
  cargoUnit: (code) => CARGO_UNITS[code as keyof typeof CARGO_UNITS],
};

/** Rials on the wire are whole baisa divided by 1,000, so rounding gives them back exactly. */
function toBaisa(rials: number): number {
  return Math.round(rials * 1_000);
}

/** A record's cell as a person would write it, and as an import reads it back. */
export function cellIn(record: object, column: Column, lang: Language): Row[number] {
  const { field, kind } = column;
  const value: unknown = Reflect.get(record, field);
  if (typeof value === 'number') return kind === 'amount' ? toBaisa(value) : { quantity: value };
  if (typeof value === 'boolean' && column.kind === 'choice')
    return column.choices[String(value)]?.[lang === 'ar' ? 1 : 0];
  if (typeof value !== 'string') return undefined;
  const date = kind === 'date' ? readDayOrInstant(value) : undefined;
  const place: unknown = kind === 'date' && column.stop && Reflect.get(record, `${column.stop}Place`);
  if (date?.ok) return writeCellDate(date.value, countryOf(String(place)));
  return CATALOGUES[field]?.(value)?.[lang === 'ar' ? 'nameAr' : 'nameEn'] ?? value;
}

const STATUSES: Record<ShipmentStatus, Words> = {
  receiving_offers: { en: 'Receiving offers', ar: 'تستقبل العروض' },
  processing: { en: 'Awaiting confirmation', ar: 'بانتظار التأكيد' },
  planned: { en: 'Planned', ar: 'مجدولة' },
  going: { en: 'On the way', ar: 'في الطريق' },
  completed: { en: 'Completed', ar: 'مكتملة' },
  cancelled: { en: 'Cancelled', ar: 'ملغاة' },
};

function nameOf({ companyName, firstName, lastName }: PartyView): string {
  return companyName ?? [firstName, lastName].join(' ').trim();
}

/** What an export says of a shipment beyond its load. An import passes these columns over. */
export const DEAL_COLUMNS: { heading: Words; of: (shipment: ShipmentView, lang: Language) => Row[number] }[] =
  [
    { heading: { en: 'Status', ar: 'الحالة' }, of: ({ status }, lang) => STATUSES[status][lang] },
    { heading: { en: 'Client', ar: 'العميل' }, of: ({ client }) => nameOf(client) },
    { heading: { en: 'Carrier', ar: 'الناقل' }, of: ({ carrier }) => carrier && nameOf(carrier) },
    { heading: { en: 'Truck', ar: 'الشاحنة' }, of: ({ truck }) => truck?.plateNumber },
    { heading: { en: 'Driver', ar: 'السائق' }, of: ({ driver }) => driver?.name },
    {
      heading: { en: 'Price without VAT (OMR)', ar: 'السعر دون الضريبة (ر.ع.)' },
      of: ({ agreedPrice }) => (agreedPrice === undefined ? undefined : toBaisa(agreedPrice)),
    },
  ];

/** What a shipment's invoices come to, with its extras or its cancellation fee, and less its credit notes. */
export const CHARGE_COLUMNS: { heading: Words; of: (invoices: Invoice[]) => Row[number] }[] = [
  {
    heading: { en: 'Net amount charged (OMR)', ar: 'صافي المبلغ المحتسب (ر.ع.)' },
    of: (invoices) => sumOf(invoices, (each) => signOf(each) * each.taxableBaisa),
  },
  {
    heading: { en: 'VAT (OMR)', ar: 'الضريبة (ر.ع.)' },
    of: (invoices) => sumOf(invoices, (each) => signOf(each) * each.vatBaisa),
  },
  {
    heading: { en: 'Total charged (OMR)', ar: 'الإجمالي المحتسب (ر.ع.)' },
    of: (invoices) => sumOf(invoices, (each) => signOf(each) * (each.taxableBaisa + each.vatBaisa)),
  },
  {
    heading: { en: 'Invoice numbers', ar: 'أرقام الفواتير' },
    of: (invoices) => invoices.map(({ number }) => number).join(' '),
  },
];

export const ORDER_COLUMN: (typeof DEAL_COLUMNS)[number] = {
  heading: { en: 'Truck of its order', ar: 'الشاحنة في طلبيتها' },
  of: ({ order }, lang) => order && `${order.truckNumber} ${lang === 'ar' ? 'من' : 'of'} ${order.truckCount}`,
};

/** The one row of a template, which shows how each cell is written. A column's own `example` completes it. */
export function exampleOf(kind: ImportKind, lang: Language, today: Day): object {
  const say = (en: string, ar: string): string => ({ en, ar })[lang];
  const [nextWeek, nextYear] = [addDays(today, 7), addDays(today, 365)];
  return {
    shipments: {
      pickUpPlace: 'sohar',
      pickUpAddress: say('Industrial City, gate 2', 'المدينة الصناعية، البوابة 2'),
      pickUpDate: `${nextWeek}T08:30+04:00`,
      dropOffPlace: 'nizwa',
      dropOffAddress: say('Central depot', 'المستودع المركزي'),
      dropOffDate: nextWeek,
      truckType: 'flatbed-40ft',
      cargoUnit: 'pallet',
      quantity: 20,
      weightKg: 18_000,
      reference: 'PO-1042',
    },
    trucks: { truckType: 'flatbed-40ft', registrationExpiry: nextYear },
    drivers: {
      firstName: say('Example', 'مثال'),
      phoneNumber: '0000 0000',
      lang,
      licenceExpiry: nextYear,
    },
  }[kind];
}
