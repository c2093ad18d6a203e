import type { Words } from '../core/language.js';
import { formatBaisa } from '../core/money.js';
import type { DeductionType, LineKind, LineSubject } from './charge-lines.js';

export const LINE_NAMES: Record<LineKind, Words> = {
  freight: { en: 'Road freight', ar: 'نقل بري' },
  cancellation_fee: { en: 'Cancellation fee', ar: 'رسوم إلغاء' },
  contract_fee: { en: 'Contract fee', ar: 'رسوم عقد' },
  waiting: { en: 'Waiting', ar: 'انتظار' },
  labour: { en: 'Labour', ar: 'عمالة' },
  toll: { en: 'Tolls', ar: 'رسوم طرق' },
  border: { en: 'Border costs', ar: 'تكاليف حدودية' },
  other: { en: 'Other cost', ar: 'تكلفة أخرى' },
};

export const DEDUCTED_FOR: Record<DeductionType, Words> = {
  shortage: { en: ' for a shortage', ar: ' عن نقص' },
  damage: { en: ' for damage', ar: ' عن تلف' },
  lateness: { en: ' for lateness', ar: ' عن تأخير' },
};

/** How a line came to its price, where that needs saying. */
export function reckoningOf(line: LineSubject): Words | undefined {
  const { deductionBaisa, deductionType, paidMinutes, hourlyBaisa } = line;
  if (deductionBaisa) {
    const [amount, cause] = [formatBaisa(deductionBaisa), deductionType && DEDUCTED_FOR[deductionType]];
    return {
      en: `After an agreed deduction of ${amount}${cause?.en ?? ''}`,
      ar: `بعد خصم متفق عليه قدره ${amount}${cause?.ar ?? ''}`,
    };
  }
  if (!paidMinutes || !hourlyBaisa) return undefined;
  const [hours, rate] = [paidMinutes / 60, formatBaisa(hourlyBaisa)];
  return { en: `${hours} h at ${rate} an hour`, ar: `${hours} ساعة بسعر ${rate} للساعة` };
}
