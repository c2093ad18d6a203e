import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, UpdateQuery } from 'mongoose';
import { type FieldErrors, found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { VersionInput } from '../../../platform/input/common-inputs.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { AccountLatches } from '../../core/users/account-latches.js';
import { UsersService } from '../../core/users/users.service.js';
import { TenderMoves, type TenderStep } from './tender-moves.js';
import { TenderQueriesService } from './tender-queries.service.js';
import type { BidInput, LaneBidInput } from './tender.inputs.js';
import { TenderMapper } from './tender.mapper.js';
import { Tender, TenderBid } from './tender.schema.js';
import type { TenderView } from './tender.views.js';

function requireOwnLanes({ lanes }: Tender, bids: LaneBidInput[]): void {
  const [known, seen] = [new Set(lanes.map(({ laneId }) => String(laneId))), new Set<string>()];
  const problems: FieldErrors = {};
  for (const [index, id] of bids.map(({ laneId }) => String(laneId)).entries()) {
    if (!known.has(id) || seen.has(id))
      problems[`bids.${index}.laneId`] = seen.has(id) ? 'listed_twice' : 'unknown_lane';
    seen.add(id);
  }
  Refusal.throwIfAny(problems);
}

/** The carrier's side of a tender. */
@Injectable()
export class TenderBiddingService {
  constructor(
    @InjectModel(Tender.name) private readonly tenders: Model<Tender>,
    @InjectModel(TenderBid.name) private readonly bids: Model<TenderBid>,
    private readonly queries: TenderQueriesService,
    private readonly moves: TenderMoves,
    private readonly mapper: TenderMapper,
    private readonly settings: SettingsService,
    private readonly users: UsersService,
    private readonly latches: AccountLatches,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  bid(actor: Actor, tenderId: Id, { bids, expectedVersion }: BidInput): Promise<TenderView> {
    const carrierId = actor.accountId;
    return this.transactions.run(async () => {
      const tender = await this.queries.readable(actor, tenderId);
      const step = this.moves.begin(actor, 'bid', tender, {
        expectedVersion,
        needsVerifying: await this.settings.needsVerifying(carrierId, 'onlyVerifiedCarriersMayBid'),
        isClientBlocked: (await this.users.byId(tender.clientId))?.isBlocked,
      });
      requireOwnLanes(tender, bids);
      await this.latches.requireOpen(carrierId);

      const [before, now] = [await this.bids.findOne({ tenderId, carrierId }).lean(), this.clock.now()];
      const isFirstInRound = tender.secondRound ? !before?.firstRound : !before;
      await this.bids.updateOne(
        { tenderId, carrierId },
        {
          lanes: bids.map(({ laneId, price, maxLoadsPerMonth }) => ({
            laneId,
            priceBaisa: price,
            maxLoadsPerMonth,
          })),
          ...(before && isFirstInRound && { firstRound: before.lanes }),
          sentAt: now,
          $setOnInsert: { created_at: now },
        },
        { upsert: true },
      );
      // The client hears of a carrier's bid once in a round, however often it is saved.
      const move = isFirstInRound ? step.move : { ...step.move, tell: {} };
      return this.note(actor, { ...step, move }, { $addToSet: { bidderIds: carrierId } });
    });
  }

  withdraw(actor: Actor, tenderId: Id, input: VersionInput): Promise<TenderView> {
    const carrierId = actor.accountId;
    return this.transactions.run(async () => {
      const step = this.moves.begin(
        actor,
        'withdraw_bid',
        await this.queries.readable(actor, tenderId),
        input,
      );
      await this.bids.deleteOne({ tenderId, carrierId });
      return this.note(actor, step, { $pull: { bidderIds: carrierId } });
    });
  }

  private async note(actor: Actor, step: TenderStep, update: UpdateQuery<Tender>): Promise<TenderView> {
    const tender = found(
      await this.tenders
        .findByIdAndUpdate(step.tender._id, { ...update, $inc: { latch: 1 } }, { returnDocument: 'after' })
        .lean(),
    );
    await this.moves.report({ ...step, tender }, { carrierIds: [actor.accountId] });
    return this.mapper.one(actor, tender);
  }
}
