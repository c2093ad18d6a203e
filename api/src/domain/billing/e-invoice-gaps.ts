import type { Language } from '../core/language.js';

const NAMES = {
  'seller.vatNumber': {
    en: 'the issuer’s VAT number, so it is no tax invoice',
    ar: 'الرقم الضريبي للمُصدِر، فهي ليست فاتورة ضريبية',
  },
  'seller.postalAddress': {
    en: 'the issuer’s address for e-invoices',
    ar: 'عنوان الفواتير الإلكترونية للمُصدِر',
  },
  'seller.phoneNumber': { en: 'the issuer’s phone number', ar: 'رقم هاتف المُصدِر' },
  'buyer.postalAddress': {
    en: 'the recipient’s address for e-invoices',
    ar: 'عنوان الفواتير الإلكترونية للمستلم',
  },
  'operator.details': { en: 'Luban’s VAT number or address', ar: 'الرقم الضريبي للُبان أو عنوانها' },
  zeroRateReason: { en: 'a reason for charging no VAT', ar: 'سبب عدم احتساب الضريبة' },
} satisfies Record<string, Record<Language, string>>;

/** What can keep a document from being an e-invoice. */
export type EInvoiceGap = keyof typeof NAMES;
export const E_INVOICE_GAPS = Object.keys(NAMES) as EInvoiceGap[];

export function gapsInWords(gaps: EInvoiceGap[], language: Language): string {
  return new Intl.ListFormat(language).format(gaps.map((gap) => NAMES[gap][language]));
}
