import { Injectable } from '@nestjs/common';
import { allowanceIn, finalFeeOf, loadsPerMonthOf } from '../../../domain/contracts/contract-prices.js';
import { monthsOf, type TermMonth } from '../../../domain/contracts/contract-term.js';
import { toRials } from '../../../domain/core/money.js';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { awarded, type Awarded, feeBasisOf } from '../../contracts/contracts/running-contract.js';
import type { ContractMonth } from '../../contracts/monthly-fees/contract-month.schema.js';
import { MonthFees } from '../../contracts/monthly-fees/month-fees.js';
import { Entry } from '../../ledger/ledger.schema.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { deliveryOf, wasOnTime, type Shipment } from '../shipments/shipment.schema.js';
import type { LoadCountsView, MonthFeeView, PerformanceView } from './call-off.views.js';

type Counts = Record<
  | 'used'
  | 'extra'
  | 'delivered'
  | 'onTime'
  | 'failed'
  | 'confirmed'
  | 'refused'
  | 'spendBaisa'
  | 'totalBaisa',
  number
>;

function countsOf(shipment: Shipment): Partial<Counts> {
  const { stage, callOff } = shipment;
  const faults = shipment.faults.filter(({ carrierId }) => carrierId.equals(callOff?.carrierId));
  const isUsed = stage !== 'cancelled';
  return {
    used: Number(isUsed),
    extra: Number(isUsed && callOff?.pricing === 'extra'),
    delivered: Number(deliveryOf(shipment) !== undefined),
    onTime: Number(wasOnTime(shipment)),
    failed: Number(!isUsed && faults.length > 0),
    confirmed: Number(callOff?.confirmedAt !== undefined),
    refused: Number(faults.length > 0 && !callOff?.confirmedAt),
  };
}

/** Sums by contract month. */
class Tally {
  private readonly sums = new Map<string, number>();

  add(monthIndex: number, counts: Partial<Counts>): void {
    for (const [name, count] of Object.entries(counts)) {
      for (const key of [name, `${name} ${monthIndex}`])
        this.sums.set(key, (this.sums.get(key) ?? 0) + count);
    }
  }

  /** Of one month, or of all. */
  get(name: keyof Counts, monthIndex?: number): number {
    return this.sums.get(monthIndex === undefined ? name : `${name} ${monthIndex}`) ?? 0;
  }

  view(planned: number, monthIndex?: number): LoadCountsView {
    const get = (name: keyof Counts): number => this.get(name, monthIndex);
    return {
      planned,
      used: get('used'),
      extra: get('extra'),
      delivered: get('delivered'),
      failed: get('failed'),
      spend: toRials(get('spendBaisa')),
    };
  }
}

function feeViewOf(contract: Awarded, month: TermMonth, stored: ContractMonth | undefined): MonthFeeView {
  const usage = stored ?? { includedLoads: 0, extraLoads: 0, deductionBaisa: 0 };
  return {
    status: stored?.status ?? 'upcoming',
    amount: toRials(stored?.chargedPriceBaisa ?? finalFeeOf(feeBasisOf(contract, month), usage)),
    deductions: toRials(usage.deductionBaisa),
  };
}

/** How a contract is going, worked out from its shipments and the ledger. */
@Injectable()
export class PerformanceService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    @InjectReader(Entry) private readonly entries: Reader<Entry>,
    private readonly contracts: ContractQueriesService,
    private readonly fees: MonthFees,
  ) {}

  async of(actor: Actor, id: Id): Promise<PerformanceView> {
    const contract = awarded(await this.contracts.ofParty(actor, id));
    const [tally, fees] = await Promise.all([this.tally(id), this.fees.of(id)]);
    const months = monthsOf(contract).map((month) => ({
      startDate: month.firstDay,
      endDate: month.lastDay,
      ...tally.view(allowanceIn(month, loadsPerMonthOf(contract)), month.index),
      fee:
        contract.agreedPriceBasis === 'month'
          ? feeViewOf(
              contract,
              month,
              fees.find(({ index }) => index === month.index),
            )
          : undefined,
    }));
    const [answered, delivered] = [tally.get('confirmed') + tally.get('refused'), tally.get('delivered')];
    return {
      months,
      totals: tally.view(months.reduce((sum, { planned }) => sum + planned, 0)),
      answered,
      acceptanceRate: answered > 0 ? tally.get('confirmed') / answered : undefined,
      onTimeRate: delivered > 0 ? tally.get('onTime') / delivered : undefined,
      spendWithVat: toRials(tally.get('totalBaisa')),
    };
  }

  private async tally(contractId: Id): Promise<Tally> {
    const tally = new Tally();
    for await (const shipment of this.shipments.calledOffUnder(contractId)) {
      const { monthIndex, passed } = found(shipment.callOff);
      const pass = passed?.find((each) => each.contractId.equals(contractId));
      if (pass)
        tally.add(pass.monthIndex, { failed: Number(pass.isBinding), refused: Number(pass.isBinding) });
      else tally.add(monthIndex, countsOf(shipment));
    }
    for await (const entries of this.entries.batches({ 'charge.contractId': contractId })) {
      for (const { kind, charge } of entries) {
        const { monthIndex = 0, priceBaisa, totalBaisa } = found(charge);
        const sign = kind === 'credit_note' ? -1 : 1;
        tally.add(monthIndex, { spendBaisa: sign * priceBaisa, totalBaisa: sign * totalBaisa });
      }
    }
    return tally;
  }
}
