import { toRials } from '@domain/core/money';
import { breakdownOf, type Rates } from '@domain/ledger/charges';
import type { Breakdown, Schemas } from '../../shared/api/types';

/** How the server would break down a price that is still being typed. */
export function previewOf(priceBaisa: number, rates: Rates): Breakdown {
  const baisa = breakdownOf(priceBaisa, rates);
  return {
    price: toRials(baisa.priceBaisa),
    vat: toRials(baisa.vatBaisa),
    total: toRials(baisa.totalBaisa),
    commission: toRials(baisa.commissionBaisa),
    commissionVat: toRials(baisa.commissionVatBaisa),
    earnings: toRials(baisa.earningsBaisa),
  };
}

/** The same at the rates of a deal. */
export function previewAt(priceBaisa: number, rates: Schemas['RatesView']): Breakdown {
  return previewOf(priceBaisa, {
    commissionBps: Math.round(rates.commissionPercent * 100),
    vatBps: Math.round(Math.max(rates.vatPercent, rates.commissionVatPercent) * 100),
    isCarrierVatRegistered: rates.vatPercent > 0,
    isOperatorVatRegistered: rates.commissionVatPercent > 0,
  });
}
