import { Injectable } from '@nestjs/common';
import { after } from '../../../domain/core/calendar.js';
import { found, Refusal } from '../../../domain/errors.js';
import { EXTRA_LIMITS_MS, type ProposalAction } from '../../../domain/freight/proposals.js';
import type { DeductionType } from '../../../domain/ledger/charge-lines.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { OptionalReasonInput, VersionInput } from '../../../platform/input/common-inputs.js';
import { SettlementService } from '../trips/settlement.service.js';
import { Extras, requireUnclaimed } from './extras.js';
import { ProposalMoves, type ProposalStep } from './proposal-moves.js';
import type { AcceptProposalInput, DecideInput } from './proposal.inputs.js';
import { ProposalMapper } from './proposal.mapper.js';
import type { Proposal } from './proposal.schema.js';
import type { ProposalView } from './proposal.views.js';
import { Replanning } from './replanning.js';

/** What becomes of a proposal once it is made. Each answer is one transaction. */
@Injectable()
export class AnswersService {
  constructor(
    private readonly moves: ProposalMoves,
    private readonly mapper: ProposalMapper,
    private readonly replanning: Replanning,
    private readonly extras: Extras,
    private readonly settlement: SettlementService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  accept(actor: Actor, id: Id, input: AcceptProposalInput): Promise<ProposalView> {
    return this.command(actor, 'accept', id, input, async (step) => {
      const { proposal, shipment } = step;
      if (proposal.kind === 'extra')
        return this.moves.finish(step, await this.extras.add(actor, shipment, proposal), input.reason);
      // First, so that it is not among the open ones that its own effect ends.
      const accepted = await this.moves.finish(step, {}, input.reason);
      if (proposal.kind === 'deduction') {
        const deduction = {
          deductionBaisa: found(proposal.amountBaisa),
          deductionType: proposal.type as DeductionType | undefined,
        };
        await this.settlement.settleAgreed(actor, shipment, deduction);
      } else {
        const allowSameDay = proposal.proposedBy === 'carrier' ? proposal.allowSameDay : input.allowSameDay;
        await this.replanning.carryOut(actor, shipment, proposal, allowSameDay);
        await this.moves.outdate(shipment, ({ kind }) => kind === 'change');
      }
      return accepted;
    });
  }

  decline(actor: Actor, id: Id, input: OptionalReasonInput): Promise<ProposalView> {
    return this.command(actor, 'decline', id, input, (step) => {
      const expiresAt =
        step.proposal.kind === 'extra' ? after(this.clock.now(), EXTRA_LIMITS_MS.referral) : null;
      return this.moves.finish(step, { expiresAt }, input.reason);
    });
  }

  withdraw(actor: Actor, id: Id, input: OptionalReasonInput): Promise<ProposalView> {
    return this.command(actor, 'withdraw', id, input, (step) => this.moves.finish(step, {}, input.reason));
  }

  refer(actor: Actor, id: Id, input: OptionalReasonInput): Promise<ProposalView> {
    return this.command(actor, 'refer', id, input, async (step) => {
      // Waiting that was declined may have been claimed again since.
      const others = (await this.moves.on(step.shipment)).filter(({ _id }) => !_id.equals(id));
      requireUnclaimed(step.proposal, step.shipment, others);
      return this.moves.finish(step, {}, input.reason);
    });
  }

  decide(admin: Actor, id: Id, input: DecideInput): Promise<ProposalView> {
    const { amount: awardedBaisa, reason } = input;
    return this.command(admin, 'decide', id, input, async (step) => {
      const { proposal, shipment } = step;
      if (awardedBaisa > found(proposal.amountBaisa)) throw Refusal.at('amount', 'amount_above_claim');
      if (awardedBaisa === 0) return this.moves.finish(step, {}, reason);
      return this.moves.finish(
        step,
        { awardedBaisa, ...(await this.extras.add(admin, shipment, { ...proposal, awardedBaisa })) },
        reason,
      );
    });
  }

  private async command(
    actor: Actor,
    action: ProposalAction,
    id: Id,
    input: VersionInput,
    work: (step: ProposalStep) => Promise<Proposal>,
  ): Promise<ProposalView> {
    const moved = await this.transactions.run(async () =>
      work(await this.moves.begin(actor, action, id, input)),
    );
    return this.mapper.one(actor, moved);
  }
}
