import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { byTheLoad, feeFor, finalFeeOf } from '../../../domain/contracts/contract-prices.js';
import type { TermMonth } from '../../../domain/contracts/contract-term.js';
import type { Outcome } from '../../../domain/core/workflow.js';
import { found } from '../../../domain/errors.js';
import { breakdownOf } from '../../../domain/ledger/charges.js';
import type { NoticeParams } from '../../../domain/notices.js';
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { FrozenTerms } from '../../core/settings/frozen-terms.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { Coverage } from '../../ledger/coverage.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { type Awarded, dealOf, feeBasisOf } from '../contracts/running-contract.js';
import { ContractMonth, feeKeyOf } from './contract-month.schema.js';

/** Holding and charging one month's fee. */
@Injectable()
export class MonthFees {
  constructor(
    @InjectModel(ContractMonth.name) private readonly months: Model<ContractMonth>,
    private readonly ledger: LedgerService,
    private readonly coverage: Coverage,
    private readonly settings: SettingsService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
  ) {}

  of(contractId: Id): Promise<ContractMonth[]> {
    return this.months.find({ contractId }).lean();
  }

  /** Answers whether the fee is held. Both sides hear once that it is not, and again when it is. */
  @InTransaction()
  async hold(contract: Awarded, month: TermMonth): Promise<boolean> {
    const stored = await this.started(contract, month);
    if (stored.status === 'held') return true;
    const heldPriceBaisa = feeFor(month, contract.agreedPriceBaisa);
    const { totalBaisa } = breakdownOf(heldPriceBaisa, stored.terms);
    // While an earlier fee is uncovered nothing is available, so no hold can be made either.
    const isSuspended = await this.coverage.isOwedOn(contract._id);
    if (isSuspended !== (stored.isSuspended ?? false))
      await this.months.updateOne({ _id: stored._id }, { isSuspended });
    const holdId = await this.ledger.holdIfPossible({
      accountId: contract.clientId,
      amountBaisa: totalBaisa,
      subjectType: 'contract_month',
      subjectId: stored._id,
    });
    if (holdId) {
      await this.months.updateOne({ _id: stored._id }, { status: 'held', holdId, heldPriceBaisa });
      const tell =
        stored.status === 'unfunded'
          ? ({ client: 'contract_funded', carrier: 'contract_funded' } as const)
          : {};
      await this.report(contract, { event: 'contract_fee_held', tell }, heldPriceBaisa);
    } else if (stored.status === 'upcoming') {
      await this.months.updateOne({ _id: stored._id }, { status: 'unfunded' });
      const tell = isSuspended
        ? ({ client: 'contract_suspended', carrier: 'contract_suspended' } as const)
        : ({
            client: 'contract_fee_unfunded',
            carrier: 'contract_paused',
            admin: 'contract_unfunded',
          } as const);
      await this.report(contract, { event: 'contract_fee_unfunded', tell }, heldPriceBaisa, { totalBaisa });
    }
    return holdId !== undefined;
  }

  /** Whether or not it could be held: a fee that was not is charged as debt. */
  @InTransaction()
  async charge(contract: Awarded, month: TermMonth): Promise<void> {
    const stored = await this.started(contract, month);
    // A month that passed while no sweep ran was never looked at.
    const isSuspended =
      stored.isSuspended ?? (stored.status === 'upcoming' && (await this.coverage.isOwedOn(contract._id)));
    const whole = feeBasisOf(contract, month);
    const basis = isSuspended ? byTheLoad(whole, stored) : whole;
    const priceBaisa = finalFeeOf(basis, stored);
    await this.ledger.settle(stored.holdId, {
      key: feeKeyOf(stored),
      kind: 'contract_fee',
      subjectId: contract._id,
      reference: contract.number,
      clientId: contract.clientId,
      carrierId: contract.carrierId,
      contract: {
        contractId: contract._id,
        monthIndex: month.index,
        firstDay: month.firstDay,
        lastDay: month.lastDay,
      },
      lines: [{ kind: 'contract_fee', priceBaisa }],
      rates: stored.terms,
    });
    await this.months.updateOne(
      { _id: stored._id },
      { status: 'charged', basis, chargedPriceBaisa: priceBaisa },
    );
    const { totalBaisa, earningsBaisa } = breakdownOf(priceBaisa, stored.terms);
    const tell = { client: 'contract_fee_charged', carrier: 'contract_fee_earned' } as const;
    await this.report(contract, { event: 'contract_fee_charged', tell }, priceBaisa, {
      totalBaisa,
      earningsBaisa,
      day: month.lastDay,
    });
  }

  /** The month's record, with the terms that it keeps from now on. */
  private async started(
    contract: Awarded,
    { index }: TermMonth,
  ): Promise<ContractMonth & { terms: FrozenTerms }> {
    const which = { contractId: contract._id, index };
    const stored = await this.months.findOne(which).lean();
    if (stored?.terms) return { ...stored, terms: stored.terms };
    const terms = await this.settings.termsWith(contract.carrierId, contract.agreedRates);
    return {
      ...found(
        await this.months
          .findOneAndUpdate(which, { terms }, { upsert: true, returnDocument: 'after' })
          .lean(),
      ),
      terms,
    };
  }

  private async report(
    contract: Awarded,
    outcome: Outcome,
    priceBaisa: number,
    params?: NoticeParams,
  ): Promise<void> {
    const { _id, carrierId } = contract;
    await this.timeline.recordOn('contract', _id, 'system', outcome.event, { carrierId, priceBaisa });
    await this.notifier.tell('system', outcome, dealOf(contract, params));
  }
}
