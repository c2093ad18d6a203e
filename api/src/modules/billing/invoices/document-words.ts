import { knownPlace } from '../../../domain/core/catalogues/places.js';
import { isolate, type Words } from '../../../domain/core/language.js';
import type { EntryKind } from '../../../domain/ledger/books.js';
import type { LineKind } from '../../../domain/ledger/charge-lines.js';
import { LINE_NAMES } from '../../../domain/ledger/line-words.js';
import type { Settings } from '../../core/settings/settings.schema.js';
import type { InvoiceParty, Supply } from './invoice.schema.js';

const KINDS: Partial<Record<EntryKind | LineKind, Words>> = {
  ...LINE_NAMES,
  credit_note: { en: 'Credit note', ar: 'إشعار دائن' },
  receipt: { en: 'Payment received', ar: 'دفعة مستلمة' },
  payout: { en: 'Payout', ar: 'تحويل مستحقات' },
  payout_failed: { en: 'Payout returned', ar: 'تحويل مُعاد' },
  extra: { en: 'Extra', ar: 'رسوم إضافية' },
  adjustment: { en: 'Adjustment', ar: 'تسوية' },
};

/** How invoices and statements describe a line. */
export function describe(
  kind: EntryKind | LineKind,
  { pickUpPlace, dropOffPlace, firstDay, day }: Partial<Supply> = {},
): Words {
  const { en, ar } = KINDS[kind] ?? { en: kind, ar: kind };
  if (firstDay && day)
    return { en: `${en}, ${firstDay} to ${day}`, ar: `${ar}، من ${isolate(firstDay)} إلى ${isolate(day)}` };
  if (!pickUpPlace || !dropOffPlace) return { en, ar };
  const [from, to] = [knownPlace(pickUpPlace), knownPlace(dropOffPlace)];
  return { en: `${en}, ${from.nameEn} to ${to.nameEn}`, ar: `${ar}، من ${from.nameAr} إلى ${to.nameAr}` };
}

export function operatorAsParty(settings: Settings): InvoiceParty {
  return {
    name: settings.operatorName,
    address: settings.operatorAddress,
    vatNumber: settings.operatorVatNumber,
  };
}
