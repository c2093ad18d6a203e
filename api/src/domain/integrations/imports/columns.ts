import { INCOTERMS } from '../../core/catalogues/cargo.js';
import type { Language } from '../../core/language.js';
import type { SheetKind } from './imports.js';
import { STOP_PURPOSES, type StopPrefix, STOPS_BETWEEN } from './stop-columns.js';

/** Each code with the words that stand for it. */
export type Choices = Record<string, readonly string[]>;

export type CellKind =
  | { kind: 'text' | 'address' | 'name' | 'cargoUnit' | 'phone' | 'degrees' | 'companion' }
  | { kind: 'weight' | 'quantity' | 'distance' | 'amount' }
  | { kind: 'date'; stop?: StopPrefix }
  | { kind: 'choice'; choices: Choices };

/** A column is known by its field, by its heading in either language, and by its other names. */
export type Column = CellKind & {
  field: string;
  heading: Record<Language, string>;
  otherNames: readonly string[];
  isRequired: boolean;
  /** For the few records that need it, so only a template or an export of such records has it. */
  isExtra?: boolean;
  /** Set on the columns of a stop between the ends. */
  stopNumber?: number;
  /** What the template's example row has here, by which that row is known and refused. */
  example?: Record<Language, string>;
};

type Names = [en: string, ar: string, ...others: string[]];

const TEXT = { kind: 'text' } as const;
/** Of something in a catalogue or in the account, which is looked up. */
const NAME = { kind: 'name' } as const;
const PHONE = { kind: 'phone' } as const;
const DEGREES = { kind: 'degrees' } as const;
const DATE = { kind: 'date' } as const;
const AMOUNT = { kind: 'amount' } as const;
const ADDRESS = { kind: 'address' } as const;
/** It completes another column, and has no field of its own in the API, a template or an export. */
const COMPANION = { kind: 'companion' } as const;

function oneOf(choices: Choices): CellKind {
  return { kind: 'choice', choices };
}

const INCOTERM = oneOf(Object.fromEntries(INCOTERMS.map((code) => [code, []])));
const LANGUAGE = oneOf({
  en: ['English', 'الإنجليزية', 'إنجليزي'],
  ar: ['Arabic', 'العربية', 'عربي'],
  ur: ['Urdu', 'الأردية', 'الأوردو', 'أوردو', 'اردو'],
  hi: ['Hindi', 'الهندية', 'هندي', 'हिन्दी', 'हिंदी'],
});

function optional(field: string, kind: CellKind, ...[en, ar, ...otherNames]: Names): Column {
  return { ...kind, field, heading: { en, ar }, otherNames, isRequired: false };
}

function required(field: string, kind: CellKind, ...names: Names): Column {
  return { ...optional(field, kind, ...names), isRequired: true };
}

const YES_OR_NO = oneOf({ true: ['Yes', 'نعم', 'Y'], false: ['No', 'لا', 'N'] });
const DIRECTION = oneOf({
  credit: ['Cr', 'C', 'CRDT', 'Deposit', 'دائن', 'إيداع'],
  debit: ['Dr', 'D', 'DB', 'DBIT', 'Withdrawal', 'مدين', 'سحب'],
});
const PURPOSE = oneOf(STOP_PURPOSES);
const CONTAINER_SIZE = oneOf({
  '20ft': ['20', '20 ft', "20'", '20 قدم', '20GP', '20DC'],
  '40ft': ['40', '40 ft', "40'", '40 قدم', '40GP', '40DC'],
  '40ft_high_cube': ['40HC', '40HQ', '40 ft HC', '40 ft high cube', '40 قدم عالية'],
  '45ft': ['45', '45 ft', "45'", '45 قدم', '45HC'],
});

const AUDIENCE = oneOf({
  market: ['Everyone', 'All carriers', 'Public', 'السوق', 'الجميع'],
  verified: ['Verified carriers', 'الناقلون الموثقون', 'الموثقون'],
  network: ['My carriers', 'Approved carriers', 'Private', 'ناقليّ', 'الناقلون المعتمدون', 'المعتمدون'],
});

function extra(field: string, kind: CellKind, ...names: Names): Column {
  return { ...optional(field, kind, ...names), isExtra: true };
}

/** The parts that a load's ends have no flat field for. */
function extrasOf(stop: StopPrefix, en: string, ar: string): Column[] {
  return [
    extra(`${stop}Until`, { ...DATE, stop }, `${en} until`, `نهاية موعد ${ar}`),
    extra(`${stop}Cargo`, TEXT, `${en} goods`, `بضاعة ${ar}`),
    extra(`${stop}Quantity`, { kind: 'quantity' }, `${en} units`, `وحدات ${ar}`),
  ];
}

function columnsOf(stop: StopPrefix, index: number): Column[] {
  const stopNumber = index + 2;
  const [en, ar] = [`Stop ${stopNumber}`, `المحطة ${stopNumber}`];
  return [
    extra(`${stop}Kind`, PURPOSE, `${en} kind`, `نوع ${ar}`, `${en} type`),
    extra(`${stop}Place`, NAME, `${en} place`, `مكان ${ar}`, en, ar, `${en} city`),
    extra(`${stop}Address`, ADDRESS, `${en} address`, `عنوان ${ar}`),
    extra(`${stop}Date`, { ...DATE, stop }, `${en} date`, `تاريخ ${ar}`),
    extra(`${stop}ContactName`, TEXT, `${en} contact`, `مسؤول ${ar}`),
    extra(`${stop}ContactPhone`, PHONE, `${en} phone`, `هاتف ${ar}`),
    extra(`${stop}Lat`, DEGREES, `${en} latitude`, `خط عرض ${ar}`),
    extra(`${stop}Lon`, DEGREES, `${en} longitude`, `خط طول ${ar}`),
    ...extrasOf(stop, en, ar),
    extra(`${stop}Time`, COMPANION, `${en} time`, `وقت ${ar}`),
    extra(`${stop}Pin`, COMPANION, `${en} map link`, `رابط موقع ${ar}`),
  ].map((column) => ({ ...column, stopNumber }));
}

const TRUCK_TYPE = required('truckType', NAME, 'Truck type', 'نوع الشاحنة', 'Vehicle type', 'نوع المركبة');

const ORIGIN = required(
  'origin',
  NAME,
  'From',
  'من',
  'Origin',
  'Pickup',
  'Pickup place',
  'Loading place',
  'مكان التحميل',
  'المنشأ',
);
const DESTINATION = required(
  'destination',
  NAME,
  'To',
  'إلى',
  'Destination',
  'Drop-off',
  'Drop-off place',
  'Delivery place',
  'الوجهة',
  'مكان التسليم',
);
const CURRENCY = optional('currency', COMPANION, 'Currency', 'العملة');

// Exports are written under these headings and imported again years later, so a replaced heading stays as another name.
// prettier-ignore
export const COLUMNS: Record<SheetKind, readonly Column[]> = {
  shipments: [
    required('pickUpPlace', NAME, 'Pickup place', 'مكان التحميل', 'From', 'Origin', 'Pickup', 'Pickup city', 'من', 'مكان الاستلام', 'موقع التحميل'),
    required('pickUpAddress', ADDRESS, 'Pickup address', 'عنوان التحميل', 'From address', 'Origin address', 'عنوان الاستلام'),
    required('pickUpDate', { ...DATE, stop: 'pickUp' }, 'Pickup date', 'تاريخ التحميل', 'Loading date', 'موعد التحميل', 'تاريخ الاستلام'),
    required('dropOffPlace', NAME, 'Drop-off place', 'مكان التسليم', 'To', 'Destination', 'Drop-off', 'Drop-off city', 'Delivery place', 'إلى', 'الوجهة', 'مكان التفريغ', 'مكان التنزيل', 'موقع التسليم'),
    required('dropOffAddress', ADDRESS, 'Drop-off address', 'عنوان التسليم', 'To address', 'Destination address', 'Delivery address', 'عنوان التفريغ', 'عنوان التنزيل'),
    required('dropOffDate', { ...DATE, stop: 'dropOff' }, 'Drop-off date', 'تاريخ التسليم', 'Delivery date', 'موعد التسليم', 'تاريخ التفريغ', 'تاريخ التنزيل'),
    TRUCK_TYPE,
    { ...required('cargoDescription', TEXT, 'Cargo', 'البضاعة', 'Description', 'Goods', 'وصف البضاعة', 'الحمولة', 'وصف الحمولة', 'الوصف'), example: { en: 'Example: replace this row', ar: 'مثال: استبدل هذا الصف' } },
    required('cargoUnit', { kind: 'cargoUnit' }, 'Unit', 'الوحدة', 'وحدة البضاعة', 'وحدة الحمولة'),
    required('quantity', { kind: 'quantity' }, 'Quantity', 'الكمية', 'Qty', 'العدد'),
    required('weightKg', { kind: 'weight' }, 'Weight (kg)', 'الوزن (كجم)', 'Weight', 'الوزن', 'الوزن (كغ)', 'الوزن (كغم)'),
    optional('reference', TEXT, 'Reference', 'المرجع', 'Ref', 'Order number', 'PO', 'PO number', 'رقم المرجع', 'الرقم المرجعي', 'رقم الطلب'),
    optional('contractId', NAME, 'Contract', 'العقد', 'Contract number', 'رقم العقد'),
    optional('pickUpContactName', TEXT, 'Pickup contact', 'مسؤول التحميل'),
    optional('pickUpContactPhone', PHONE, 'Pickup phone', 'هاتف التحميل'),
    optional('dropOffContactName', TEXT, 'Drop-off contact', 'مسؤول التسليم', 'Delivery contact'),
    optional('dropOffContactPhone', PHONE, 'Drop-off phone', 'هاتف التسليم', 'Delivery phone'),
    optional('otherRequirements', TEXT, 'Other requirements', 'متطلبات أخرى', 'Requirements', 'المتطلبات'),
    optional('incoterm', INCOTERM, 'Incoterm', 'شروط الشحن'),
    optional('distanceKm', { kind: 'distance' }, 'Distance (km)', 'المسافة (كم)', 'Distance', 'المسافة'),
    optional('pickUpLat', DEGREES, 'Pickup latitude', 'خط عرض التحميل'),
    optional('pickUpLon', DEGREES, 'Pickup longitude', 'خط طول التحميل'),
    optional('dropOffLat', DEGREES, 'Drop-off latitude', 'خط عرض التسليم'),
    optional('dropOffLon', DEGREES, 'Drop-off longitude', 'خط طول التسليم'),
    optional('bookNowPrice', AMOUNT, 'Book now price (OMR)', 'سعر الحجز الفوري (ر.ع.)', 'Book now', 'سعر الحجز الفوري', 'الحجز الفوري'),
    extra('costCentre', TEXT, 'Cost centre', 'مركز التكلفة', 'Cost center', 'مركز الكلفة'),
    extra('sendsTracking', YES_OR_NO, 'Send tracking link', 'إرسال رابط التتبع'),
    optional('number', NAME, 'Shipment number', 'رقم الشحنة'),
    optional('pickUpTime', COMPANION, 'Pickup time', 'وقت التحميل'),
    optional('dropOffTime', COMPANION, 'Drop-off time', 'وقت التسليم'),
    optional('weightUnit', COMPANION, 'Weight unit', 'وحدة الوزن', 'Weight UOM', 'Wt unit', 'Wt UOM', 'Unit of weight'),
    CURRENCY,
    optional('pickUpPin', COMPANION, 'Pickup map link', 'رابط موقع التحميل'),
    optional('dropOffPin', COMPANION, 'Drop-off map link', 'رابط موقع التسليم'),
    extra('truckCount', { kind: 'quantity' }, 'Number of trucks', 'عدد الشاحنات', 'Trucks', 'No of trucks', 'Truck count'),
    extra('containerSize', CONTAINER_SIZE, 'Container size', 'مقاس الحاوية', 'حجم الحاوية'),
    extra('containerNumber', NAME, 'Container number', 'رقم الحاوية', 'Container no'),
    extra('containerSeal', TEXT, 'Seal', 'رقم الختم', 'Seal number', 'Seal no'),
    extra('containerFreeUntil', DATE, 'Free time until', 'نهاية فترة السماح', 'Last free day'),
    extra('borderPost', NAME, 'Border post', 'المنفذ الحدودي'),
    extra('freeHours', { kind: 'quantity' }, 'Free hours at a stop', 'الساعات المجانية في المحطة', 'Free hours', 'الساعات المجانية'),
    extra('waitingRate', AMOUNT, 'Waiting per hour (OMR)', 'سعر ساعة الانتظار (ر.ع.)', 'Waiting rate', 'Detention rate', 'سعر الانتظار'),
    extra('audience', AUDIENCE, 'Who sees it', 'من يراها', 'Audience', 'الجمهور'),
    ...extrasOf('pickUp', 'Pickup', 'التحميل'),
    ...extrasOf('dropOff', 'Drop-off', 'التسليم'),
    extra('dropOffKind', PURPOSE, 'Last stop kind', 'نوع المحطة الأخيرة'),
    ...STOPS_BETWEEN.flatMap(columnsOf),
  ],
  trucks: [
    { ...required('plateNumber', NAME, 'Plate number', 'رقم اللوحة', 'Plate', 'Plate no', 'Number plate', 'اللوحة'), example: { en: 'EXAMPLE 4821 AB', ar: 'مثال 4821 AB' } },
    { ...TRUCK_TYPE, otherNames: [...TRUCK_TYPE.otherNames, 'Type', 'النوع'] },
    optional('registrationExpiry', DATE, 'Registration expiry', 'انتهاء الملكية', 'Mulkiya expiry', 'تاريخ انتهاء الملكية', 'انتهاء التسجيل'),
    optional('insuranceExpiry', DATE, 'Insurance expiry', 'انتهاء التأمين', 'تاريخ انتهاء التأمين'),
    optional('operatingCardExpiry', DATE, 'Operating card expiry', 'انتهاء بطاقة التشغيل', 'تاريخ انتهاء بطاقة التشغيل'),
    extra('usualDriverPhone', PHONE, 'Usual driver phone', 'هاتف السائق المعتاد', 'Usual driver mobile'),
  ],
  drivers: [
    required('firstName', TEXT, 'First name', 'الاسم الأول', 'Given name'),
    { ...required('lastName', TEXT, 'Last name', 'اسم العائلة', 'Surname', 'Family name', 'الاسم الأخير', 'القبيلة'), example: { en: 'Replace this row', ar: 'استبدل هذا الصف' } },
    required('phoneNumber', PHONE, 'Phone number', 'رقم الهاتف', 'Phone', 'Mobile', 'Mobile number', 'GSM', 'الهاتف', 'النقال', 'الجوال'),
    optional('lang', LANGUAGE, 'Language', 'اللغة'),
    optional('licenceExpiry', DATE, 'Licence expiry', 'انتهاء الرخصة', 'License expiry', 'تاريخ انتهاء الرخصة', 'انتهاء رخصة القيادة'),
  ],
  lanes: [
    ORIGIN,
    DESTINATION,
    TRUCK_TYPE,
    required('loadsPerMonth', { kind: 'quantity' }, 'Loads a month', 'الشحنات في الشهر', 'Loads per month', 'Monthly loads', 'Loads/month', 'Trips a month', 'Trips per month', 'Monthly volume', 'الشحنات شهريًا', 'عدد الشحنات شهريًا', 'الرحلات في الشهر'),
    optional('targetPrice', AMOUNT, 'Target price (OMR)', 'السعر المستهدف (ر.ع.)', 'Target price', 'Target', 'Target rate', 'Budget', 'السعر المستهدف'),
    { ...optional('note', TEXT, 'Note for bidders', 'ملاحظة للناقلين', 'Cargo', 'Goods', 'البضاعة'), example: { en: 'Example: replace this row', ar: 'مثال: استبدل هذا الصف' } },
    CURRENCY,
  ],
  bids: [
    optional('lane', { kind: 'quantity' }, 'Lane', 'المسار', 'Lane number', 'Lane no', 'رقم المسار'),
    ...[ORIGIN, DESTINATION, TRUCK_TYPE].map((column) => ({ ...column, isRequired: false })),
    required('price', AMOUNT, 'Price per load (OMR)', 'سعر الشحنة (ر.ع.)', 'Price per load', 'Price', 'Price (OMR)', 'Rate', 'Rate (OMR)', 'Bid', 'سعر الشحنة', 'السعر'),
    optional('maxLoadsPerMonth', { kind: 'quantity' }, 'Most loads a month', 'أقصى شحنات في الشهر', 'Max loads', 'Max loads per month', 'Maximum loads', 'Capacity', 'الحد الأقصى'),
    CURRENCY,
  ],
  statement: [
    required('date', DATE, 'Date', 'التاريخ', 'Transaction date', 'Posting date', 'Post date', 'Booking date', 'Txn date', 'تاريخ العملية', 'تاريخ المعاملة', 'تاريخ القيد'),
    optional('reference', TEXT, 'Reference', 'المرجع', 'Bank reference', 'Reference number', 'Ref', 'Ref no', 'Transaction reference', 'Transaction ID', 'رقم المرجع', 'الرقم المرجعي', 'رقم العملية'),
    optional('description', TEXT, 'Description', 'الوصف', 'Narration', 'Narrative', 'Details', 'Particulars', 'Remarks', 'Transaction details', 'البيان', 'التفاصيل'),
    required('amount', AMOUNT, 'Amount (OMR)', 'المبلغ (ر.ع.)', 'Amount', 'Credit', 'Credits', 'Credit amount', 'Deposit', 'Deposits', 'Money in', 'المبلغ', 'دائن', 'إيداع', 'الإيداعات'),
    optional('direction', DIRECTION, 'Debit or credit', 'مدين أو دائن', 'Dr/Cr', 'Cr/Dr', 'D/C', 'Debit/Credit', 'Credit/Debit', 'Debit/Credit indicator', 'Credit/Debit indicator', 'Type', 'Transaction type', 'مدين/دائن', 'النوع', 'نوع العملية'),
    // Named so that it is never taken for the amount.
    optional('debit', COMPANION, 'Debit', 'مدين', 'Debits', 'Debit amount', 'Withdrawal', 'Withdrawals', 'Money out', 'سحب', 'السحوبات'),
    CURRENCY,
  ],
};

/** The columns that a person fills in. A shipment's number is ours to give. */
export function columnsToFill(kind: SheetKind): Column[] {
  return COLUMNS[kind].filter(
    (column) => column.field !== 'number' && column.kind !== 'companion' && !column.isExtra,
  );
}

/** The further columns for loads of up to so many stops. */
export function extraColumns(stopCount: number): Column[] {
  return COLUMNS.shipments.filter(
    ({ isExtra, kind, stopNumber = 0 }) => isExtra && kind !== 'companion' && stopNumber < stopCount,
  );
}
