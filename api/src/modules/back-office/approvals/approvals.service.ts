import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { ApprovalStatus } from '../../../domain/back-office/approvals.js';
import { toRials } from '../../../domain/core/money.js';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId, toId } from '../../../platform/database/ids.js';
import { patched, toUpdate } from '../../../platform/database/patch.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import type { ReasonInput } from '../../../platform/input/common-inputs.js';
import { sha256 } from '../../../platform/secrets.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { Approvables, type Made } from './approvables.js';
import type { RequestApprovalInput } from './approval.inputs.js';
import { Approval } from './approval.schema.js';
import type { ApprovalView } from './approval.views.js';

const EVENT_OF = {
  pending: 'approval_requested',
  approved: 'approval_granted',
  declined: 'approval_declined',
  withdrawn: 'approval_withdrawn',
} as const satisfies Record<ApprovalStatus, TimelineEvent>;

export function toApprovalView(approval: Approval): ApprovalView {
  const { kind, status, amountBaisa, reference, answer, decidedAt, created_at } = approval;
  const { side, direction, reason } = (approval.order ?? {}) as Pick<
    ApprovalView,
    'side' | 'direction' | 'reason'
  >;
  return {
    _id: approval._id.toHexString(),
    kind,
    status,
    accountId: approval.accountId?.toHexString(),
    amount: amountBaisa && toRials(amountBaisa),
    reference,
    payees: approval.payees?.map(({ carrierId, beneficiary, iban, amountBaisa: baisa }) => ({
      carrierId: carrierId.toHexString(),
      beneficiary,
      iban,
      amount: toRials(baisa),
    })),
    side,
    direction,
    reason,
    requestedBy: approval.requestedBy.toHexString(),
    decidedBy: approval.decidedBy?.toHexString(),
    answer,
    runId: approval.runId?.toHexString(),
    decidedAt,
    created_at,
  };
}

function outcomeOf(
  { payees = [] }: Approval,
  { _id, payouts = [] }: Made,
): Pick<Approval, 'runId' | 'amountBaisa' | 'payees'> {
  const paidTo = new Map(payouts.map(({ carrierId, amountBaisa }) => [carrierId.toHexString(), amountBaisa]));
  const unpaid = payees
    .map((payee) => ({
      ...payee,
      amountBaisa: payee.amountBaisa - (paidTo.get(payee.carrierId.toHexString()) ?? 0),
    }))
    .filter(({ amountBaisa }) => amountBaisa > 0);
  return {
    runId: toId(_id),
    amountBaisa: [...paidTo.values()].reduce((sum, baisa) => sum + baisa, 0),
    ...(unpaid.length > 0 && { payees: unpaid }),
  };
}

@Injectable()
export class ApprovalsService {
  constructor(
    @InjectModel(Approval.name) private readonly approvals: Model<Approval>,
    private readonly approvables: Approvables,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async request(admin: Actor, { kind, order: sent }: RequestApprovalInput): Promise<ApprovalView> {
    // Working out a whole market's payouts can take longer than a transaction may.
    const asked = await this.approvables.of[kind].read(sent);
    return this.transactions.run(async () => {
      if (asked.accountId) found(await this.users.byId(asked.accountId));
      const fingerprint = sha256(JSON.stringify([kind, asked.order]));
      const twin = await this.approvals.findOne({ fingerprint, status: 'pending' }).lean();
      if (twin) return toApprovalView(twin);
      const approval: Approval = {
        ...asked,
        _id: newId(),
        kind,
        status: 'pending',
        fingerprint,
        requestedBy: admin.userId,
        created_at: this.clock.now(),
      };
      await this.approvals.create(approval);
      await this.notifier.tell(
        admin,
        { tell: { admin: 'approval_requested' } },
        { accounts: {}, objectType: 'other', reference: asked.reference },
      );
      return this.log(admin, approval);
    });
  }

  /** A command that is refused now, as for want of credit, leaves its request pending. */
  async approve(admin: Actor, id: Id): Promise<ApprovalView> {
    const seen = await this.anothers(admin, id);
    const { run } = this.approvables.of[seen.kind];
    // A run has a transaction for each carrier, and pays nobody twice when it is repeated.
    const paid = seen.kind === 'payout_run' ? outcomeOf(seen, await run(admin, seen)) : undefined;
    return this.transactions.run(async () => {
      const approval = await this.anothers(admin, id);
      if (!paid) await run(admin, approval);
      return this.close(admin, approval, { status: 'approved', ...paid });
    });
  }

  decline(admin: Actor, id: Id, { reason }: ReasonInput): Promise<ApprovalView> {
    return this.transactions.run(async () =>
      this.close(admin, await this.anothers(admin, id), { status: 'declined', answer: reason }),
    );
  }

  withdraw(admin: Actor, id: Id): Promise<ApprovalView> {
    return this.transactions.run(async () => {
      const approval = await this.pending(id);
      if (!approval.requestedBy.equals(admin.userId)) throw new Refusal('not_allowed_now');
      return this.close(admin, approval, { status: 'withdrawn' });
    });
  }

  private async pending(id: Id): Promise<Approval> {
    const approval = found(await this.approvals.findById(id).lean());
    if (approval.status !== 'pending') throw new Refusal('already_decided');
    return approval;
  }

  private async anothers(admin: Actor, id: Id): Promise<Approval> {
    const approval = await this.pending(id);
    if (approval.requestedBy.equals(admin.userId)) throw new Refusal('own_approval');
    return approval;
  }

  @InTransaction()
  private async close(
    admin: Actor,
    approval: Approval,
    outcome: Pick<Approval, 'status' | 'answer' | 'runId' | 'amountBaisa' | 'payees'>,
  ): Promise<ApprovalView> {
    const decision = { payees: null, ...outcome, decidedBy: admin.userId, decidedAt: this.clock.now() };
    await this.approvals.updateOne({ _id: approval._id }, toUpdate(decision));
    if (outcome.status === 'approved' || outcome.status === 'declined') {
      const params = {
        name: await this.users.nameOf(admin.accountId),
        ...(outcome.answer && { reason: outcome.answer }),
      };
      await this.notifier.warn(
        found(await this.users.byId(approval.requestedBy)),
        outcome.payees ? 'approval_granted_in_part' : EVENT_OF[outcome.status],
        params,
      );
    }
    return this.log(admin, patched<Approval>(approval, decision));
  }

  private async log(admin: Actor, approval: Approval): Promise<ApprovalView> {
    const {
      accountId = approval.requestedBy,
      kind,
      status,
      amountBaisa = null,
      reference = null,
      answer,
    } = approval;
    await this.timeline.recordOn('user', accountId, admin, EVENT_OF[status], {
      reason: answer,
      values: { kind, amountBaisa, reference },
    });
    return toApprovalView(approval);
  }
}
