/** Hundredths of a percent, so that a rate is a whole number too. */
export const WHOLE_BPS = 10_000;

/** Why freight carries VAT at 0%. The names are stored, so they never change. */
export type ZeroRateReason = 'international_transport';

export interface Rates {
  commissionBps: number;
  vatBps: number;
  /** The freight carries VAT only when the carrier has a VAT number, and the commission when the operator has one. */
  isCarrierVatRegistered: boolean;
  /** Absent on terms from before it was recorded, whose commission carried VAT. */
  isOperatorVatRegistered?: boolean;
  /** Of the freight alone. The commission is a service inside Oman. */
  zeroRateReason?: ZeroRateReason;
}

export interface Breakdown {
  priceBaisa: number;
  vatBaisa: number;
  /** What the client pays. */
  totalBaisa: number;
  commissionBaisa: number;
  commissionVatBaisa: number;
  /** What the carrier earns. */
  earningsBaisa: number;
}

/** Rounded half up. */
export function shareOf(baisa: number, bps: number): number {
  return Number((BigInt(baisa) * BigInt(bps) + BigInt(WHOLE_BPS / 2)) / BigInt(WHOLE_BPS));
}

export function freightVatBpsOf({ vatBps, isCarrierVatRegistered, zeroRateReason }: Rates): number {
  return isCarrierVatRegistered && !zeroRateReason ? vatBps : 0;
}

export function commissionVatBpsOf({ vatBps, isOperatorVatRegistered = true }: Rates): number {
  return isOperatorVatRegistered ? vatBps : 0;
}

/** Each component is rounded once, and the totals only add them. */
export function breakdownOf(priceBaisa: number, rates: Rates): Breakdown {
  const vatBaisa = shareOf(priceBaisa, freightVatBpsOf(rates));
  const commissionBaisa = shareOf(priceBaisa, rates.commissionBps);
  const commissionVatBaisa = shareOf(commissionBaisa, commissionVatBpsOf(rates));
  const totalBaisa = priceBaisa + vatBaisa;
  const earningsBaisa = totalBaisa - commissionBaisa - commissionVatBaisa;
  return { priceBaisa, vatBaisa, totalBaisa, commissionBaisa, commissionVatBaisa, earningsBaisa };
}

/**
 * What crediting a further part of a price takes back. It is the difference between two whole
 * breakdowns, so that rounding never lets several credit notes add up to more than their invoice.
 */
export function creditBreakdownOf(priceBaisa: number, creditedBeforeBaisa: number, rates: Rates): Breakdown {
  const [before, after] = [
    breakdownOf(creditedBeforeBaisa, rates),
    breakdownOf(creditedBeforeBaisa + priceBaisa, rates),
  ];
  const parts = Object.keys(after) as (keyof Breakdown)[];
  return Object.fromEntries(parts.map((part) => [part, after[part] - before[part]])) as Record<
    keyof Breakdown,
    number
  >;
}

export function toPercent(bps: number): number {
  return bps / 100;
}
