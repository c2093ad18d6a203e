import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, UpdateQuery } from 'mongoose';
import { lastDayAfter } from '../../../domain/contracts/contract-term.js';
import { contractWorkflow } from '../../../domain/contracts/contract-workflow.js';
import { type Day, startOfDay } from '../../../domain/core/calendar.js';
import type { PriceBasis } from '../../../domain/core/offers.js';
import { stateAfter } from '../../../domain/core/workflow.js';
import { found } from '../../../domain/errors.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { AgreedRates } from '../../core/settings/frozen-terms.js';
import { Contract } from './contract.schema.js';

interface WinningOffer {
  _id: Id;
  carrierId: Id;
  priceBaisa: number;
  priceBasis: PriceBasis;
  startDay: Day;
}

/**
 * What the bidding does to a contract. Each of these
 * writes the contract, and that is what makes rival commands on it conflict.
 */
@Injectable()
export class ContractBiddingService {
  constructor(
    @InjectModel(Contract.name) private readonly contracts: Model<Contract>,
    private readonly clock: Clock,
  ) {}

  /** For a contract that is made together with its one offer. */
  @InTransaction()
  async open(contract: Contract): Promise<void> {
    await this.contracts.create(contract);
  }

  @InTransaction()
  addBidder(id: Id, carrierId: Id): Promise<Contract> {
    return this.write(id, { $addToSet: { bidderIds: carrierId } });
  }

  @InTransaction()
  removeBidder(id: Id, carrierId: Id): Promise<Contract> {
    return this.write(id, { $pull: { bidderIds: carrierId } });
  }

  @InTransaction()
  award(contract: Contract, offer: WinningOffer, agreedRates: AgreedRates): Promise<Contract> {
    const today = this.clock.today();
    const startDay = offer.startDay > today ? offer.startDay : today;
    return this.write(contract._id, {
      status: stateAfter(contractWorkflow.move('award'), contract.status),
      carrierId: offer.carrierId,
      offerId: offer._id,
      agreedPriceBaisa: offer.priceBaisa,
      agreedPriceBasis: offer.priceBasis,
      agreedRates,
      startDay,
      endDay: lastDayAfter(startDay, contract.durationMonths),
      nextTurnAt: startOfDay(startDay),
      awardedAt: this.clock.now(),
      $inc: { version: 1 },
    });
  }

  @InTransaction()
  cancel(contract: Pick<Contract, '_id' | 'status'>): Promise<Contract> {
    const status = stateAfter(contractWorkflow.move('cancel'), contract.status);
    return this.write(contract._id, { status, $inc: { version: 1 } });
  }

  private async write(_id: Id, update: UpdateQuery<Contract>): Promise<Contract> {
    const stillOpen = { _id, status: 'receiving_offers' } as const;
    return found(
      await this.contracts.findOneAndUpdate(stillOpen, update, { returnDocument: 'after' }).lean(),
    );
  }
}
