import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import {
  type ContractOfferMove,
  type ContractOfferSituation,
  contractOfferWorkflow,
  STAGE_MARKS,
  stageOf,
} from '../../../domain/contracts/contract-offer-workflow.js';
import { contractWorkflow } from '../../../domain/contracts/contract-workflow.js';
import type { OfferStage } from '../../../domain/contracts/contracts.js';
import { extended } from '../../../domain/core/extended.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Patch } from '../../../platform/database/patch.js';
import type { Upload } from '../../../platform/input/upload.js';
import { FilesService } from '../../core/files/files.service.js';
import { OfferMoves, type OfferSubject } from '../../core/offers/offer-moves.js';
import { offerSituationOf } from '../../core/offers/offer-situation.js';
import { OnChange, type TimelineEntry } from '../../core/timeline/timeline.service.js';
import { OnNewFace } from '../../core/users/users.service.js';
import { ContractBiddingService } from '../contracts/contract-bidding.service.js';
import { ContractOffer } from './contract-offer.schema.js';

/** The conditions on its files that a pending offer meets in this stage. */
export function filesIn(stage: OfferStage): QueryFilter<ContractOffer> {
  return Object.fromEntries(
    Object.entries(STAGE_MARKS[stage].files ?? {}).map(([file, $exists]) => [file, { $exists }]),
  );
}

export function contractOfferSituationOf(actor: Actor, offer: ContractOffer): ContractOfferSituation {
  return extended(offerSituationOf(actor, offer, stageOf(offer)), {
    isOfTender: offer.tenderId !== undefined,
  });
}

@Injectable()
export class ContractOfferMoves extends OfferMoves<
  ContractOffer,
  OfferSubject,
  ContractOfferMove,
  ContractOfferSituation
> {
  protected readonly workflow = contractOfferWorkflow;
  protected readonly subjectType = 'contract';

  constructor(
    @InjectModel(ContractOffer.name) protected readonly offers: Model<ContractOffer>,
    private readonly bidding: ContractBiddingService,
    private readonly files: FilesService,
  ) {
    super();
  }

  @OnNewFace()
  showAnew(carrierId: Id): Promise<void> {
    return this.outdate({ carrierId, status: 'pending' });
  }

  /** A blocked carrier cannot be awarded a contract. */
  @OnChange()
  async tellOfBlocking(changes: TimelineEntry[]): Promise<void> {
    for (const { event, subjectId: carrierId } of changes) {
      if (event !== 'user_blocked' && event !== 'user_unblocked') continue;
      const move = this.workflow.move(event === 'user_blocked' ? 'obstruct' : 'clear');
      for (const offer of await this.offers.find({ carrierId, status: 'pending' }).lean())
        await this.reportOwn(move, this.subjectOf(offer), offer);
    }
  }

  attach(
    upload: Upload | undefined,
    { clientId, carrierId }: { clientId: Id; carrierId: Id },
  ): Promise<string | undefined> {
    return this.files.attach(upload, { accountIds: [clientId, carrierId] });
  }

  protected subjectOf({ contractId, contractNumber }: ContractOffer): OfferSubject {
    return { _id: contractId, number: contractNumber };
  }

  protected situationOf(actor: Actor, offer: ContractOffer): ContractOfferSituation {
    return contractOfferSituationOf(actor, offer);
  }

  protected filterFor({ _id }: OfferSubject, stages: readonly OfferStage[]): QueryFilter<ContractOffer> {
    return {
      contractId: _id,
      $or: stages.map((stage) => ({ status: STAGE_MARKS[stage].status, ...filesIn(stage) })),
    };
  }

  protected storedAs(stage: OfferStage): Patch<ContractOffer> {
    const { status, files = {} } = STAGE_MARKS[stage];
    const absent = Object.entries(files).flatMap(([file, isThere]) =>
      isThere ? [] : [[file, null] as const],
    );
    return { ...Object.fromEntries(absent), status, movedAt: this.clock.now() };
  }

  protected async noteOnSubject({ action }: { action: string }, offer: ContractOffer): Promise<void> {
    if (action === 'withdraw') await this.bidding.removeBidder(offer.contractId, offer.carrierId);
    // A tender's contract is for this carrier alone.
    if (offer.tenderId && (action === 'withdraw' || action === 'reject')) {
      await this.bidding.cancel({ _id: offer.contractId, status: 'receiving_offers' });
      await this.timeline.recordOn(
        'contract',
        offer.contractId,
        'system',
        contractWorkflow.move('cancel').event,
      );
    }
  }
}
