import { extended } from '../core/extended.js';
import {
  type Breakdown,
  breakdownOf,
  creditBreakdownOf,
  freightVatBpsOf,
  type Rates,
  type ZeroRateReason,
} from './charges.js';

/** These names are stored, so they never change. */
export const EXTRA_TYPES = ['waiting', 'labour', 'toll', 'border', 'other'] as const;
export type ExtraType = (typeof EXTRA_TYPES)[number];

export const DEDUCTION_TYPES = ['shortage', 'damage', 'lateness'] as const;
export type DeductionType = (typeof DEDUCTION_TYPES)[number];

export type LineKind = 'freight' | 'cancellation_fee' | 'contract_fee' | ExtraType;

/** With `none`, the supplier has no VAT to charge. */
export type VatCategory = 'standard' | 'zero_rated' | 'none';

/** What a line is for. */
export interface LineSubject {
  kind: LineKind;
  /** Of an `other` cost, as its carrier named it. */
  name?: string;
  /** What the two sides agreed to take off the freight. The line's price is what is left. */
  deductionBaisa?: number;
  deductionType?: DeductionType;
  /** Of waiting whose price is exactly this time at this rate. */
  paidMinutes?: number;
  hourlyBaisa?: number;
}

export interface PricedLine extends LineSubject {
  priceBaisa: number;
}

export interface LineVat {
  vatBps: number;
  zeroRateReason?: ZeroRateReason;
}

export type ChargeLine = LineSubject & Breakdown & LineVat;

export function vatCategoryOf({ vatBps, zeroRateReason }: LineVat): VatCategory {
  if (zeroRateReason) return 'zero_rated';
  return vatBps > 0 ? 'standard' : 'none';
}

export function subjectIn(line: LineSubject): LineSubject {
  const { kind, name, deductionBaisa, deductionType, paidMinutes, hourlyBaisa } = line;
  return { kind, name, deductionBaisa, deductionType, paidMinutes, hourlyBaisa };
}

export function freightVatOf(rates: Rates): LineVat {
  return {
    vatBps: freightVatBpsOf(rates),
    zeroRateReason: rates.isCarrierVatRegistered ? rates.zeroRateReason : undefined,
  };
}

export function chargeLineOf(line: PricedLine, rates: Rates): ChargeLine {
  return extended(extended(subjectIn(line), breakdownOf(line.priceBaisa, rates)), freightVatOf(rates));
}

/** Each is rounded by itself. One that costs nothing is left out. */
export function chargeLinesOf(lines: readonly PricedLine[], rates: Rates): ChargeLine[] {
  return lines.filter(({ priceBaisa }) => priceBaisa > 0).map((line) => chargeLineOf(line, rates));
}

export function sumOfLines(lines: readonly Breakdown[]): Breakdown {
  const sum = (part: keyof Breakdown): number => lines.reduce((total, line) => total + line[part], 0);
  return {
    priceBaisa: sum('priceBaisa'),
    vatBaisa: sum('vatBaisa'),
    totalBaisa: sum('totalBaisa'),
    commissionBaisa: sum('commissionBaisa'),
    commissionVatBaisa: sum('commissionVatBaisa'),
    earningsBaisa: sum('earningsBaisa'),
  };
}

/** A charge that was posted without lines has one, of the given kind. */
export function linesIn(charge: Breakdown & Rates & { lines?: ChargeLine[] }, kind: LineKind): ChargeLine[] {
  return charge.lines ?? [{ kind, ...sumOfLines([charge]), ...freightVatOf(charge) }];
}

/** How a credit falls on lines of which so much is left: on the one that is named, or else on each in its turn. */
export function spreadCredit(
  amountBaisa: number,
  leftBaisa: readonly number[],
  onlyIndex?: number,
): number[] | undefined {
  let unplaced = amountBaisa;
  const parts = leftBaisa.map((left, index) => {
    const part = index === (onlyIndex ?? index) ? Math.min(left, unplaced) : 0;
    unplaced -= part;
    return part;
  });
  return unplaced === 0 ? parts : undefined;
}

/** Takes a further part of a line back, under the VAT that it was charged with. */
export function creditLineOf(
  line: ChargeLine,
  priceBaisa: number,
  creditedBeforeBaisa: number,
  rates: Rates,
): ChargeLine {
  const { kind, name, vatBps, zeroRateReason } = line;
  const breakdown = creditBreakdownOf(priceBaisa, creditedBeforeBaisa, { ...rates, zeroRateReason });
  return { kind, name, vatBps, zeroRateReason, ...breakdown };
}
