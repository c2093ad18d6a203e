import { addDays, type Day, daysBetween } from '../core/calendar.js';

const FIRST_DAY_OF_PERIOD = 25;
const OVERDUE_GRACE_DAYS = 7;
/** Sunday, when Oman's banks open for the week. */
const PAYOUT_WEEKDAY = 0;

export const BILL_STATUSES = ['active', 'late', 'paid'] as const;
export type BillStatus = (typeof BILL_STATUSES)[number];

export const TOP_UP_STATUSES = ['pending', 'confirmed', 'refused'] as const;
export type TopUpStatus = (typeof TOP_UP_STATUSES)[number];

export const PAYOUT_STATUSES = ['pending', 'paid', 'failed'] as const;
export type PayoutStatus = (typeof PAYOUT_STATUSES)[number];

/** Why a prepared payout should not go to the bank after all. */
export type PayoutFlag = 'blocked' | 'unverified' | 'on_hold' | 'in_debt';

export const INVOICE_TYPES = ['freight', 'commission'] as const;
export type InvoiceType = (typeof INVOICE_TYPES)[number];

function periodStartIn(day: Day, monthsLater: number): Day {
  const date = new Date(day);
  return new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater, FIRST_DAY_OF_PERIOD))
    .toISOString()
    .slice(0, 10);
}

/** A period runs from the 25th to the 24th of the next month. */
export function periodStartOf(day: Day): Day {
  return periodStartIn(day, Number(day.slice(8)) < FIRST_DAY_OF_PERIOD ? -1 : 0);
}

export function periodEndOf(periodStart: Day): Day {
  return addDays(periodStartIn(periodStart, 1), -1);
}

export interface BillTerms {
  periodStart: Day;
  dueDay: Day;
  /** The period's charges, less the credit notes that cite them. */
  payableBaisa: number;
  /** What has been earned since without going on any bill, and so is newer debt than this. */
  unbilledSinceBaisa: number;
}

export interface Standing {
  outstandingBaisa: number;
  status: BillStatus;
  /** Zero unless the bill is unpaid after its due day. */
  daysOverdue: number;
}

/**
 * Payments, and credits that cite no charge of their own period, go to the oldest bill first,
 * so whatever is still owed sits on the newest.
 * Working it out from the debt means that no allocation is stored, and none can go stale.
 */
export function standingsOf<Bill extends BillTerms>(
  newestFirst: readonly Bill[],
  owedBaisa: number,
  today: Day,
): (Bill & Standing)[] {
  let unplacedBaisa = Math.max(owedBaisa, 0);
  return newestFirst.map((bill) => {
    const outstandingBaisa = Math.min(
      Math.max(unplacedBaisa - bill.unbilledSinceBaisa, 0),
      bill.payableBaisa,
    );
    unplacedBaisa -= outstandingBaisa;
    const isRunning = bill.periodStart >= periodStartOf(today);
    const unpaid = outstandingBaisa > 0;
    const daysOverdue = unpaid ? Math.max(daysBetween(bill.dueDay, today), 0) : 0;
    const ended: BillStatus = unpaid ? 'late' : 'paid';
    return { ...bill, outstandingBaisa, status: isRunning ? 'active' : ended, daysOverdue };
  });
}

/** A bill turns overdue the day after it is due, and stops new holds seven days later. */
export function stopsHolds({ daysOverdue }: Standing): boolean {
  return daysOverdue > OVERDUE_GRACE_DAYS;
}

export function payoutDayFrom(day: Day): Day {
  return addDays(day, (PAYOUT_WEEKDAY + 7 - new Date(day).getUTCDay()) % 7);
}
