import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { type Move, type Outcome, requireVersion, stateAfter } from '../../../domain/core/workflow.js';
import { found } from '../../../domain/errors.js';
import type { AgreedMove } from '../../../domain/freight/change-rows.js';
import {
  type ProposalMove,
  type ProposalSituation,
  proposalWorkflow,
} from '../../../domain/freight/proposal-workflow.js';
import {
  type ProposalAction,
  type ProposalKind,
  type ProposalStage,
  proposalStatusOf,
} from '../../../domain/freight/proposals.js';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { changesBetween, wordChanges } from '../../../domain/freight/term-changes.js';
import type { ExtraType } from '../../../domain/ledger/charge-lines.js';
import { LINE_NAMES } from '../../../domain/ledger/line-words.js';
import type { NoticeParams } from '../../../domain/notices.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Patch, patched, toUpdate } from '../../../platform/database/patch.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import type { VersionInput } from '../../../platform/input/common-inputs.js';
import { Sweep, sweepEach } from '../../../platform/jobs/job-handlers.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { type TimelineEntry, TimelineService } from '../../core/timeline/timeline.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import { erasedStop } from '../shipments/shipment-eraser.js';
import { OnNewStage, ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { dealOn } from '../shipments/shipment-tidings.js';
import { carrierIdOf, Shipment } from '../shipments/shipment.schema.js';
import { proposalSituationOf, turnOf } from './proposal-situation.js';
import { Proposal } from './proposal.schema.js';

export interface ProposalStep {
  actor: Actor | 'system';
  proposal: Proposal;
  shipment: Shipment;
  move: Move<ProposalSituation>;
}

const OPEN: ProposalStage[] = ['pending', 'referred'];

/** The shipment's row that must still be possible for a proposal to stay open. */
const NEEDS: Record<ProposalKind, AgreedMove> = {
  change: 'replan',
  extra: 'add_extra',
  deduction: 'settle_agreed',
};

function particularsOf({
  before,
  after,
  kind,
  type,
  name,
  amountBaisa,
  awardedBaisa,
}: Proposal): NoticeParams {
  if (before && after) return wordChanges(changesBetween(before, after));
  const words = kind === 'extra' ? LINE_NAMES[type as ExtraType] : undefined;
  return { priceBaisa: awardedBaisa ?? amountBaisa, text: name ?? words?.en, textAr: name ?? words?.ar };
}

/** How a proposal moves: ask the table, write, record, tell. */
@Injectable()
export class ProposalMoves {
  constructor(
    @InjectModel(Proposal.name) private readonly proposals: Model<Proposal>,
    private readonly shipments: ShipmentQueriesService,
    private readonly shipmentMoves: ShipmentMoves,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** Their amounts and reasons stay, as the other side's record. */
  @OnErasure()
  async erase(clientId: Id): Promise<void> {
    for await (const { _id, before, after } of this.proposals.find({ clientId, kind: 'change' }).lean())
      await this.proposals.updateOne(
        { _id },
        { 'before.stops': before?.stops.map(erasedStop), 'after.stops': after?.stops.map(erasedStop) },
      );
  }

  @OnNewStage()
  async follow({ before, after }: { before: Shipment; after: Shipment }): Promise<void> {
    const hasLostCarrier =
      !carrierIdOf(after)?.equals(carrierIdOf(before)) || (before.trip !== undefined && !after.trip);
    for (const proposal of await this.on(after)) {
      const { stage, kind, isChargedApart } = proposal;
      const isPossible = !hasLostCarrier && shipmentWorkflow.move(NEEDS[kind]).from.includes(after.stage);
      const isHeld = kind === 'extra' && proposalStatusOf(stage) === 'accepted' && !isChargedApart;
      if (OPEN.includes(stage) && !isPossible) await this.end('lapse', proposal, after);
      if (isHeld && hasLostCarrier) await this.end('forfeit', proposal, after);
    }
  }

  @Sweep('lapse-proposals')
  async lapseDue(): Promise<void> {
    const due = { stage: 'pending', expiresAt: { $lte: this.clock.now() } } as const;
    await sweepEach(await this.proposals.distinct('_id', due), (_id) =>
      this.transactions.run(async () => {
        const proposal = await this.proposals.findOne({ _id, ...due }).lean();
        if (proposal) await this.end('lapse', proposal, await this.shipments.byId(proposal.shipmentId));
      }),
    );
  }

  on({ _id: shipmentId }: Shipment): Promise<Proposal[]> {
    return this.proposals.find({ shipmentId }).sort({ created_at: 1, _id: 1 }).lean();
  }

  /** A proposal is between its two parties and the admins. */
  async visibleTo({ role, accountId }: Actor, _id: Id): Promise<Proposal> {
    const own = role === 'admin' ? {} : { $or: [{ clientId: accountId }, { carrierId: accountId }] };
    return found(await this.proposals.findOne({ _id, ...own }).lean());
  }

  async begin(
    actor: Actor,
    action: ProposalAction,
    id: Id,
    { expectedVersion, amount }: VersionInput & { amount?: number },
  ): Promise<ProposalStep> {
    const proposal = await this.visibleTo(actor, id);
    const shipment = await this.shipments.byId(proposal.shipmentId);
    const situation = proposalSituationOf(actor, proposal, shipment, this.clock.now());
    const move = proposalWorkflow.decide(action, { ...situation, awardsNothing: amount === 0 });
    requireVersion(proposal, expectedVersion, 'proposal_changed');
    return { actor, proposal, shipment, move };
  }

  @InTransaction()
  async insert(actor: Actor, outcome: Outcome, proposal: Proposal, shipment: Shipment): Promise<void> {
    await this.proposals.create(proposal);
    await this.report(actor, outcome, proposal, shipment, {
      reason: proposal.reason,
      file: proposal.photos?.[0],
    });
  }

  @InTransaction()
  async finish(
    { actor, proposal, shipment, move }: ProposalStep,
    changes: Patch<Proposal> = {},
    reason?: string,
  ): Promise<Proposal> {
    const stage = stateAfter(move, proposal.stage);
    const patch: Patch<Proposal> = {
      expiresAt: null,
      ...changes,
      ...(reason && { remarks: { ...proposal.remarks, [stage]: reason } }),
      stage,
      version: proposal.version + 1,
      movedAt: this.clock.now(),
    };
    await this.proposals.updateOne({ _id: proposal._id }, toUpdate(patch));
    const moved = patched(proposal, patch);
    await this.report(actor, move, moved, shipment, { reason });
    return moved;
  }

  /** Ends those of a shipment's pending proposals that a later one has overtaken. */
  @InTransaction()
  async outdate(shipment: Shipment, isOvertaken: (proposal: Proposal) => boolean): Promise<void> {
    for (const proposal of await this.on(shipment))
      if (proposal.stage === 'pending' && isOvertaken(proposal))
        await this.end('outdate', proposal, shipment);
  }

  private end(ending: ProposalMove, proposal: Proposal, shipment: Shipment): Promise<Proposal> {
    return this.finish({ actor: 'system', proposal, shipment, move: proposalWorkflow.move(ending) });
  }

  private async report(
    actor: Actor | 'system',
    outcome: Outcome,
    proposal: Proposal,
    shipment: Shipment,
    remarks: Pick<TimelineEntry, 'reason' | 'file'>,
  ): Promise<void> {
    const { _id: proposalId, shipmentId, carrierId } = proposal;
    const particulars = particularsOf(proposal);
    await this.shipmentMoves.noteProposal(shipmentId, proposalId, turnOf(proposal));
    await this.timeline.recordOn('shipment', shipmentId, actor, outcome.event, {
      ...remarks,
      proposalId,
      carrierId,
      priceBaisa: particulars.priceBaisa,
    });
    await this.notifier.tell(
      actor,
      outcome,
      dealOn(shipment, carrierId, { ...particulars, reason: remarks.reason }),
    );
  }
}
