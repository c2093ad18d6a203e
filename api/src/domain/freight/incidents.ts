import type { Words } from '../core/language.js';
import type { Stop } from './stops.js';

/** The names are stored, so they never change. */
export const INCIDENT_KINDS = ['breakdown', 'accident', 'delay', 'refusal'] as const;
export type IncidentKind = (typeof INCIDENT_KINDS)[number];

export const INCIDENT_NAMES: Record<IncidentKind, Words> = {
  breakdown: { en: 'Breakdown', ar: 'عطل' },
  accident: { en: 'Accident', ar: 'حادث' },
  delay: { en: 'Delay', ar: 'تأخير' },
  refusal: { en: 'Goods refused', ar: 'رفض البضاعة' },
};

interface Counted {
  stops: readonly Pick<Stop, 'kind' | 'quantity' | 'isEmptyReturn'>[];
  quantity: number;
}

/** What a drop-off should receive, where the load says. */
export function quantityDueAt({ stops, quantity }: Counted, index: number): number | undefined {
  const laden = stops.filter(({ kind, isEmptyReturn }) => kind === 'drop_off' && !isEmptyReturn);
  const stop = laden.find((each) => each === stops[index]);
  return stop && (stop.quantity ?? (laden.length === 1 ? quantity : undefined));
}

export function shortfallAt(load: Counted, index: number, receivedQuantity: number | undefined): number {
  return receivedQuantity === undefined
    ? 0
    : Math.max((quantityDueAt(load, index) ?? 0) - receivedQuantity, 0);
}
