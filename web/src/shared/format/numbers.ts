import { formatBaisa, toRials } from '@domain/core/money';

const LARGEST_COUNTED_TOTAL = 10_000;
const LARGEST_BADGE_COUNT = 99;

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
}

/** An amount as the API answers it, in whole baisa, so that sums of it are exact. */
export function baisaOf(rials: number): number {
  return Math.round(rials * 1_000);
}

export function sumOf(rials: number[]): number {
  return toRials(rials.reduce((sum, amount) => sum + baisaOf(amount), 0));
}

/** An amount as the API answers it, with its three decimals. */
export function formatRials(rials: number): string {
  return formatBaisa(baisaOf(rials));
}

/** Two decimals, rounded down, so that it never shows credit that is not there. */
export function formatCredit(baisa: number): string {
  return formatBaisa(Math.floor(baisa / 10) * 10).slice(0, -1);
}

/** "7", and "10,000+" where the server stops counting. */
export function formatCount(count: number, largest = LARGEST_COUNTED_TOTAL): string {
  return count >= largest ? `${formatNumber(largest)}+` : formatNumber(count);
}

/** A count of at least two digits: "07". */
export function formatTotal(total: number): string {
  return formatCount(total).padStart(2, '0');
}

export function formatBadgeCount(count: number): string {
  return count > LARGEST_BADGE_COUNT ? `+${String(LARGEST_BADGE_COUNT)}` : String(count);
}

/** "6:05", in hours and minutes. */
export function formatDuration(minutes: number): string {
  return `${Math.floor(minutes / 60)}:${String(Math.floor(minutes % 60)).padStart(2, '0')}`;
}

/** Of a share from 0 to 1. */
export function formatPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
