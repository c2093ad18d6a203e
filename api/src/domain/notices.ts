import { ACCOUNT_NOTICES } from './accounts/account-notices.js';
import { CONTACT_NOTICES } from './back-office/contact-notices.js';
import { REMINDERS } from './back-office/reminder-notices.js';
import { BILLING_NOTICES } from './billing/billing-notices.js';
import { CONTRACT_NOTICES } from './contracts/contract-notices.js';
import { TENDER_NOTICES } from './contracts/tender-notices.js';
import type { Day } from './core/calendar.js';
import { placeByCode } from './core/catalogues/places.js';
import { CHANNEL_NOTICES } from './core/channel-notices.js';
import { CORE_NOTICES } from './core/core-notices.js';
import { isolate, type Language } from './core/language.js';
import { formatBaisa } from './core/money.js';
import type { PriceBasis } from './core/offers.js';
import { matchesQuery, searchWordsOf } from './core/search.js';
import { CALL_OFF_NOTICES } from './freight/call-off-notices.js';
import { CHANGE_NOTICES } from './freight/change-notices.js';
import { EMPTY_TRUCK_NOTICES } from './freight/empty-truck-notices.js';
import { ORDER_NOTICES } from './freight/order-notices.js';
import { ROUTE_NOTICES } from './freight/route-notices.js';
import { SHIPMENT_NOTICES } from './freight/shipment-notices.js';
import { IMPORT_NOTICES } from './integrations/imports/import-notices.js';
import { WEBHOOK_NOTICES } from './integrations/webhooks/webhook-notices.js';
import { LEDGER_NOTICES } from './ledger/ledger-notices.js';
import { TRUST_NOTICES } from './trust/trust-notices.js';

export const NOTIFICATION_TYPES = ['shipment', 'offer', 'contract', 'other'] as const;
export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

/** Stored with a notification, so that it can be worded later in its reader's language. */
export interface NoticeParams {
  name?: string;
  priceBaisa?: number;
  priceBasis?: PriceBasis;
  totalBaisa?: number;
  earningsBaisa?: number;
  /** What the sender typed. It follows the notice, unless it stands for the wording's `{text}`. */
  reason?: string;
  text?: string;
  /** For readers of Arabic, in place of `text`. */
  textAr?: string;
  day?: Day;
  count?: number;
  /** The codes of places. */
  from?: string;
  to?: string;
  place?: string;
}

/** What a notification can say. The keys are stored, so they never change. */
const NOTICES = {
  ...CORE_NOTICES,
  ...CHANNEL_NOTICES,
  ...LEDGER_NOTICES,
  ...ACCOUNT_NOTICES,
  ...CONTRACT_NOTICES,
  ...TENDER_NOTICES,
  ...SHIPMENT_NOTICES,
  ...CALL_OFF_NOTICES,
  ...ORDER_NOTICES,
  ...ROUTE_NOTICES,
  ...CHANGE_NOTICES,
  ...EMPTY_TRUCK_NOTICES,
  ...TRUST_NOTICES,
  ...BILLING_NOTICES,
  ...IMPORT_NOTICES,
  ...WEBHOOK_NOTICES,
  ...CONTACT_NOTICES,
  ...REMINDERS,
} satisfies Record<string, Record<Language, string>>;

export type NoticeKey = keyof typeof NOTICES;

const LONG_DAY = { dateStyle: 'long', timeZone: 'UTC' } as const;
const DAY_FORMATS = {
  en: new Intl.DateTimeFormat('en-GB', LONG_DAY),
  ar: new Intl.DateTimeFormat('ar-OM-u-nu-latn', LONG_DAY),
};

const PER: Record<PriceBasis, Record<Language, string>> = {
  month: { en: ' per month', ar: ' لكل شهر' },
  shipment: { en: ' per shipment', ar: ' لكل شحنة' },
};
const REASON = { en: 'Reason', ar: 'السبب' };
/** A full stop, but not the last dot of the rial's Arabic sign. */
const SENTENCE_END = /(?<!ر\.ع)\. /;

export function wordNotice(key: NoticeKey, params: NoticeParams, lang: Language): string {
  const wording = NOTICES[key][lang];
  const worded = fill(wording, params, lang);
  if (!params.reason || (wording.includes('{text}') && !params.text)) return worded;
  return `${worded.replace(/\.$/, '')}. ${REASON[lang]}: ${isolate(params.reason)}`;
}

/** The first sentence. It is cut before it is filled in, since names and amounts have full stops of their own. */
export function headlineOf(key: NoticeKey, params: NoticeParams, lang: Language): string {
  const [sentence = ''] = NOTICES[key][lang].split(SENTENCE_END);
  const [line = ''] = fill(sentence, params, lang).split('\n');
  return line;
}

function fill(wording: string, params: NoticeParams, lang: Language): string {
  const amount = (baisa = 0): string => isolate(formatBaisa(baisa));
  const place = (code = ''): string => placeByCode(code)?.[lang === 'ar' ? 'nameAr' : 'nameEn'] ?? code;
  const values: Record<string, () => string> = {
    text: () => (lang === 'ar' ? params.textAr : undefined) ?? params.text ?? params.reason ?? '',
    name: () => isolate(params.name ?? ''),
    price: () => amount(params.priceBaisa),
    per: () => (params.priceBasis ? PER[params.priceBasis][lang] : ''),
    total: () => amount(params.totalBaisa),
    earnings: () => amount(params.earningsBaisa),
    day: () => (params.day ? DAY_FORMATS[lang].format(new Date(params.day)) : ''),
    count: () => String(params.count ?? 0),
    from: () => place(params.from),
    to: () => place(params.to),
    place: () => place(params.place),
  };
  return wording.replace(/\{(\w+)\}/g, (_, name: string) => values[name]?.() ?? '');
}

/** The notices whose fixed wording, in either language, matches a search. */
export function noticesMatching(query: string): NoticeKey[] {
  return (Object.keys(NOTICES) as NoticeKey[]).filter((key) =>
    matchesQuery(
      searchWordsOf(...Object.values(NOTICES[key]).map((text) => text.replace(/\{\w+\}/g, ''))),
      query,
    ),
  );
}
