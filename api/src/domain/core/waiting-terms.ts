import type { Words } from './language.js';
import { formatBaisa, toRials } from './money.js';

/** What a load or a contract allows at each stop. Without a rate, the price of waiting is for the two sides to agree. */
export interface WaitingTerms {
  freeHours: number;
  hourlyBaisa?: number;
}

/** Of a record that stores none, so it never changes. */
export const UNSTATED_WAITING: WaitingTerms = { freeHours: 3 };

/** Where the web's forms begin. */
export const SUGGESTED_HOURLY_BAISA = 5_000;

/** What to store, once an input's two fields have been laid over what there was. Null clears a field. */
export function waitingTermsAfter(
  sent: { freeHours?: number | null; waitingRate?: number | null },
  before = UNSTATED_WAITING,
): WaitingTerms | undefined {
  const { freeHours = before.freeHours, waitingRate: hourlyBaisa = before.hourlyBaisa } = sent;
  const terms = { freeHours: freeHours ?? UNSTATED_WAITING.freeHours, ...(hourlyBaisa && { hourlyBaisa }) };
  return hourlyBaisa || terms.freeHours !== UNSTATED_WAITING.freeHours ? terms : undefined;
}

export function waitingTermsInRials({ freeHours, hourlyBaisa } = UNSTATED_WAITING): {
  freeHours: number;
  waitingRate?: number;
} {
  return { freeHours, waitingRate: hourlyBaisa && toRials(hourlyBaisa) };
}

export function wordWaitingTerms({ freeHours, hourlyBaisa } = UNSTATED_WAITING): Words {
  const rate = hourlyBaisa && formatBaisa(hourlyBaisa);
  return {
    en: `${freeHours} h free at each stop${rate ? `, then OMR ${rate} an hour` : ''}`,
    ar: `${freeHours} س مجانًا في كل محطة${rate ? `، ثم ${rate} ر.ع. للساعة` : ''}`,
  };
}
