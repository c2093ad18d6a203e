import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { type TenderSituation, tenderWorkflow } from '../../../domain/contracts/tender-workflow.js';
import type { TenderAction } from '../../../domain/contracts/tenders.js';
import { after, muscatDayOf } from '../../../domain/core/calendar.js';
import { type Move, requireVersion, stateAfter } from '../../../domain/core/workflow.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Patch, patched, toUpdate } from '../../../platform/database/patch.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import type { VersionInput } from '../../../platform/input/common-inputs.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { tenderSituationOf } from './tender-situation.js';
import { Tender } from './tender.schema.js';

export interface TenderStep {
  actor: Actor | 'system';
  tender: Tender;
  move: Move<TenderSituation>;
}

interface Remarks {
  reason?: string;
  /** The carriers that the move is about. By default the bidders, and in a second round its short list. */
  carrierIds?: Id[];
}

/** The part that all commands on a tender share: ask the table, write, record, tell. */
@Injectable()
export class TenderMoves {
  constructor(
    @InjectModel(Tender.name) private readonly tenders: Model<Tender>,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly clock: Clock,
  ) {}

  begin(
    actor: Actor,
    action: TenderAction,
    tender: Tender,
    { expectedVersion, ...facts }: VersionInput & Partial<TenderSituation>,
  ): TenderStep {
    const { needsVerifying, isClientBlocked, hasLanesLeft } = facts;
    const move = tenderWorkflow.decide(action, {
      ...tenderSituationOf(actor, tender, this.clock.now()),
      needsVerifying,
      isClientBlocked,
      hasLanesLeft,
    });
    requireVersion(tender, expectedVersion, 'tender_changed');
    return { actor, tender, move };
  }

  @InTransaction()
  async finish(
    { actor, tender, move }: TenderStep,
    changes: Patch<Tender> = {},
    remarks: Remarks = {},
  ): Promise<Tender> {
    const patch = { ...changes, status: stateAfter(move, tender.status), version: tender.version + 1 };
    const moved = patched<Tender>(tender, patch);
    if (move.to === 'removed') await this.tenders.deleteOne({ _id: tender._id });
    else await this.tenders.updateOne({ _id: tender._id }, toUpdate(patch));
    await this.report({ actor, tender: moved, move }, remarks);
    return moved;
  }

  @InTransaction()
  async report({ actor, tender, move }: TenderStep, { reason, carrierIds }: Remarks = {}): Promise<void> {
    const { _id, number, clientId, bidderIds, secondRound, closesAt } = tender;
    const carriers = carrierIds ?? secondRound?.carrierIds ?? bidderIds;
    await this.timeline.recordOn('tender', _id, actor, move.event, { reason, watcherIds: carriers });
    const params = definedOnly({ reason, day: muscatDayOf(after(closesAt, -1)), count: bidderIds.length });
    const subject = { objectType: 'other', objectId: _id, reference: number, params } as const;
    await this.notifier.tell(
      actor,
      move,
      { ...subject, accounts: { client: clientId } },
      ...carriers.map((carrier) => ({ ...subject, accounts: { carrier } })),
    );
  }
}
