import { toRials } from '../../domain/core/money.js';
import {
  type ChargeLine,
  type LineSubject,
  type LineVat,
  vatCategoryOf,
} from '../../domain/ledger/charge-lines.js';
import {
  type Breakdown,
  breakdownOf,
  commissionVatBpsOf,
  freightVatBpsOf,
  type Rates,
  toPercent,
} from '../../domain/ledger/charges.js';
import type { BreakdownView, ChargeLineView, LineSubjectView, RatesView } from './ledger.views.js';

export function toBreakdownView(priceBaisa: number, rates: Rates): BreakdownView {
  return breakdownInRials(breakdownOf(priceBaisa, rates));
}

export function breakdownInRials(breakdown: Breakdown): BreakdownView {
  return {
    price: toRials(breakdown.priceBaisa),
    vat: toRials(breakdown.vatBaisa),
    total: toRials(breakdown.totalBaisa),
    commission: toRials(breakdown.commissionBaisa),
    commissionVat: toRials(breakdown.commissionVatBaisa),
    earnings: toRials(breakdown.earningsBaisa),
  };
}

export function toRatesView(rates: Rates): RatesView {
  return {
    vatPercent: toPercent(freightVatBpsOf(rates)),
    commissionPercent: toPercent(rates.commissionBps),
    commissionVatPercent: toPercent(commissionVatBpsOf(rates)),
  };
}

export function toLineSubjectView(line: LineSubject & LineVat): LineSubjectView {
  const { kind, name, deductionBaisa, deductionType, paidMinutes, hourlyBaisa, zeroRateReason } = line;
  return {
    kind,
    name,
    deduction: deductionBaisa && toRials(deductionBaisa),
    deductionType,
    paidHours: paidMinutes && paidMinutes / 60,
    waitingRate: hourlyBaisa && toRials(hourlyBaisa),
    vatCategory: vatCategoryOf(line),
    vatPercent: toPercent(line.vatBps),
    zeroRateReason,
  };
}

export function toChargeLineView(line: ChargeLine): ChargeLineView {
  return { ...toLineSubjectView(line), breakdown: breakdownInRials(line) };
}
