import type { ReportGroup } from '../../../domain/billing/reports.js';
import type { Named } from '../../../domain/core/catalogues/name-index.js';
import { placeByCode } from '../../../domain/core/catalogues/places.js';
import { truckTypeByCode } from '../../../domain/core/catalogues/truck-types.js';
import type { Language, Words } from '../../../domain/core/language.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Download } from '../../../platform/http/download.js';
import { type Row, spreadsheet } from '../../../platform/http/spreadsheet.js';
import type { DaysExportQuery } from './account-report.inputs.js';
import type {
  EarningsView,
  GroupView,
  OnTimeRowView,
  PriceRowView,
  SpendView,
  WaitingRowView,
} from './account-report.views.js';

interface ReportColumn<Shown> {
  heading: Words;
  of: (row: Shown, lang: Language) => Row[number];
}

type NumbersOf<Shown> = {
  [Key in keyof Shown]-?: Shown[Key] extends number | undefined ? Key : never;
}[keyof Shown];

function figure<Shown>(field: NumbersOf<Shown>, en: string, ar: string): ReportColumn<Shown> {
  return { heading: { en, ar }, of: (row) => ({ quantity: Number(row[field]) }) };
}

function amount<Shown>(field: NumbersOf<Shown>, en: string, ar: string): ReportColumn<Shown> {
  return {
    heading: { en: `${en} (OMR)`, ar: `${ar} (ر.ع.)` },
    of: (row) => (row[field] === undefined ? undefined : Math.round(Number(row[field]) * 1_000)),
  };
}

function named<Shown>(
  en: string,
  ar: string,
  find: (row: Shown) => Pick<Named, 'nameEn' | 'nameAr'> | undefined,
): ReportColumn<Shown> {
  return { heading: { en, ar }, of: (row, lang) => find(row)?.[lang === 'ar' ? 'nameAr' : 'nameEn'] };
}

const GROUP_HEADINGS = {
  month: { en: 'Month', ar: 'الشهر' },
  carrier: { en: 'Carrier', ar: 'الناقل' },
  client: { en: 'Client', ar: 'العميل' },
  costCentre: { en: 'Cost centre', ar: 'مركز التكلفة' },
  truck: { en: 'Truck', ar: 'الشاحنة' },
};

export function groupColumns(by: ReportGroup): ReportColumn<GroupView>[] {
  if (by !== 'lane') return [{ heading: GROUP_HEADINGS[by], of: ({ key, name }) => name ?? key }];
  return [
    named('From', 'من', ({ origin = '' }) => placeByCode(origin)),
    named('To', 'إلى', ({ destination = '' }) => placeByCode(destination)),
  ];
}

const LOADS = figure<{ loads: number }>('loads', 'Loads', 'الشحنات');

export const SPEND_COLUMNS: ReportColumn<SpendView>[] = [
  LOADS,
  amount('net', 'Net', 'الصافي'),
  amount('vat', 'VAT', 'الضريبة'),
  amount('total', 'Total', 'الإجمالي'),
];

export const EARNINGS_COLUMNS: ReportColumn<EarningsView>[] = [
  ...SPEND_COLUMNS,
  amount('commission', 'Commission with VAT', 'العمولة مع الضريبة'),
  amount('earnings', 'Earned', 'المستحق'),
];

export const ON_TIME_COLUMNS: ReportColumn<OnTimeRowView>[] = [
  LOADS,
  figure('onTime', 'On time', 'في الموعد'),
  {
    heading: { en: 'On time (%)', ar: 'في الموعد (%)' },
    of: ({ rate }) => ({ quantity: Math.round(rate * 1_000) / 10 }),
  },
];

export const PRICE_COLUMNS: ReportColumn<PriceRowView>[] = [
  ...groupColumns('lane'),
  named('Truck type', 'نوع الشاحنة', ({ truckType }) => truckTypeByCode(truckType)),
  LOADS,
  amount('averagePrice', 'Average price', 'متوسط السعر'),
  amount('guideLow', 'Guide, low', 'الدليل، الأدنى'),
  amount('guideMedian', 'Guide, median', 'الدليل، الوسيط'),
  amount('guideHigh', 'Guide, high', 'الدليل، الأعلى'),
];

export const WAITING_COLUMNS: ReportColumn<WaitingRowView>[] = [
  named('Place', 'المكان', ({ place }) => placeByCode(place)),
  { heading: { en: 'Address', ar: 'العنوان' }, of: ({ address }) => address },
  figure('visits', 'Visits', 'الزيارات'),
  figure('averageHours', 'Average hours', 'متوسط الساعات'),
  figure('longestHours', 'Longest hours', 'أطول مدة بالساعات'),
  figure('paidHours', 'Hours beyond the free ones', 'الساعات بعد المجانية'),
];

export function reportSheet<Shown>(
  name: string,
  { lang }: Actor,
  { format = 'csv', from, to }: DaysExportQuery,
  { rows }: { rows: Shown[] },
  ...columns: ReportColumn<NoInfer<Shown>>[][]
): Download {
  const all = columns.flat();
  const cells = rows.map((row) => all.map(({ of }) => of(row, lang)));
  return spreadsheet(
    [name, from, to].filter(Boolean).join('_'),
    format,
    all.map(({ heading }) => heading[lang]),
    cells,
  );
}
