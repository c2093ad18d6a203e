import { Inject } from '@nestjs/common';
import type { Model, QueryFilter } from 'mongoose';
import {
  changesBy,
  type CounterMove,
  countersAfter,
  hasOpenCounter,
  type Negotiable,
} from '../../../domain/core/counter-offers.js';
import {
  type OfferSituation,
  priceNamedBy,
  type SharedOfferAction,
} from '../../../domain/core/offer-workflow.js';
import {
  type Move,
  type Outcome,
  requireVersion,
  stateAfter,
  type Workflow,
} from '../../../domain/core/workflow.js';
import { found } from '../../../domain/errors.js';
import type { NoticeParams } from '../../../domain/notices.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Patch, patched, toUpdate } from '../../../platform/database/patch.js';
import { InTransaction, stampOf, Transactions } from '../../../platform/database/transactions.js';
import type { OptionalReasonInput, VersionInput } from '../../../platform/input/common-inputs.js';
import { Notifier } from '../notifications/notifier.js';
import { type TimelineEntry, TimelineService } from '../timeline/timeline.service.js';
import { UsersService } from '../users/users.service.js';
import { COUNTERED, END_COUNTER } from './counter-offer.schema.js';
import type { StoredOffer } from './offer.schema.js';

type Offered = StoredOffer & Negotiable;
type Remarks = Pick<TimelineEntry, 'file' | 'reason'> & { params?: NoticeParams };

/** The load or the contract that an offer is on. */
export interface OfferSubject {
  _id: Id;
  number: string;
}

/** A move that the workflow has allowed, and that is yet to be written. */
export interface OfferStep<Offer, Subject, S extends OfferSituation> {
  actor: Actor;
  action: string;
  offer: Offer;
  subject: Subject;
  situation: S;
  move: Move<S>;
}

/** How an offer moves, on a load or on a contract: ask the table, write, record, tell. A kind says only how it is stored. */
export abstract class OfferMoves<
  Offer extends Offered,
  Subject extends OfferSubject,
  Action extends string,
  S extends OfferSituation,
> {
  @Inject() protected readonly clock!: Clock;
  @Inject() protected readonly users!: UsersService;
  @Inject() private readonly transactions!: Transactions;
  @Inject() protected readonly timeline!: TimelineService;
  @Inject() private readonly notifier!: Notifier;

  protected abstract readonly offers: Model<Offer>;
  protected abstract readonly workflow: Workflow<Action | SharedOfferAction, S>;
  protected abstract readonly subjectType: 'shipment' | 'contract';

  protected abstract subjectOf(offer: Offer): Subject | Promise<Subject>;
  protected abstract situationOf(actor: Actor, offer: Offer, subject: Subject): S;
  protected abstract filterFor(subject: Subject, stages: readonly S['state'][]): QueryFilter<Offer>;
  protected abstract storedAs(stage: S['state'], reason?: string): Patch<Offer>;
  /** Keeps the subject's own record of its bidders in step. */
  protected abstract noteOnSubject(step: OfferStep<Offer, Subject, S>, moved: Offer): Promise<void>;

  /** How timeline rows and notifications name an offer. */
  protected referenceTo(offerId: Id): Pick<TimelineEntry, 'offerId' | 'orderOfferId'> {
    return { offerId };
  }

  /** An offer is between its two parties and the admins. */
  async visibleTo({ role, accountId }: Actor, which: { _id: Id }): Promise<Offer> {
    const own = role === 'admin' ? {} : { $or: [{ clientId: accountId }, { carrierId: accountId }] };
    return found(await this.offers.findOne({ ...which, ...own } as QueryFilter<Offer>).lean<Offer>());
  }

  /** The client's counter-offer, or the carrier's answer to it. */
  bargain(actor: Actor, _id: Id, move: CounterMove, { expectedVersion }: VersionInput): Promise<Offer> {
    return this.transactions.run(async () => {
      const step = await this.begin(actor, move.action, { _id }, expectedVersion);
      return this.finish(step, changesBy(move, step.offer, this.clock.now()) as Patch<Offer>);
    });
  }

  end(
    actor: Actor,
    _id: Id,
    action: 'reject' | 'withdraw',
    { expectedVersion, reason }: OptionalReasonInput,
  ): Promise<Offer> {
    return this.transactions.run(async () =>
      this.finish(await this.begin(actor, action, { _id }, expectedVersion), {}, { reason }),
    );
  }

  async begin(
    actor: Actor,
    action: Action | SharedOfferAction,
    which: { _id: Id },
    expectedVersion?: number,
  ): Promise<OfferStep<Offer, Subject, S>> {
    const offer = await this.visibleTo(actor, which);
    const subject = await this.subjectOf(offer);
    const situation = this.situationOf(actor, offer, subject);
    const move = this.workflow.decide(action, situation);
    requireVersion(offer, expectedVersion, 'offer_changed');
    return { actor, action, offer, subject, situation, move };
  }

  @InTransaction()
  async finish(
    step: OfferStep<Offer, Subject, S>,
    changes: Patch<Offer> = {},
    remarks: Remarks = {},
  ): Promise<Offer> {
    const { actor, action, offer, subject, situation, move } = step;
    const patch: Patch<Offer> = {
      ...changes,
      ...this.storedAs(stateAfter(move, situation.state), remarks.reason),
      counters: countersAfter(action, patched(offer, changes)),
      version: offer.version + 1,
      updated_at: stampOf(this.clock),
    };
    const which = { _id: offer._id } as QueryFilter<Offer>;
    if (move.to === 'removed') await this.offers.deleteOne(which);
    else await this.offers.updateOne(which, toUpdate(patch));
    const moved = patched(offer, patch);
    await this.noteOnSubject(step, moved);
    await this.report(actor, move, subject, [moved], remarks);
    return moved;
  }

  @InTransaction()
  async insert(
    actor: Actor,
    outcome: Outcome,
    subject: Subject,
    offer: Offer,
    remarks?: Remarks,
  ): Promise<void> {
    await this.offers.create(offer);
    await this.report(actor, outcome, subject, [offer], remarks);
  }

  /** Makes a move that follows from the subject's own on every offer that it applies to, or on one carrier's. */
  @InTransaction()
  async endAll(
    actor: Actor | 'system',
    ending: Action,
    subject: Subject,
    { carrierId, reason }: { carrierId?: Id; reason?: string } = {},
  ): Promise<void> {
    const move = this.workflow.move(ending);
    const affected = { ...this.filterFor(subject, move.from), ...definedOnly({ carrierId }) };
    const offers = await this.offers.find(affected).lean<Offer[]>();
    if (offers.length === 0) return;
    if (offers.some(hasOpenCounter)) await this.offers.updateMany({ ...affected, ...COUNTERED }, END_COUNTER);
    await this.offers.updateMany(affected, {
      ...toUpdate(this.storedAs(move.to)),
      $inc: { version: 1 },
    });
    // The subject's own row has the reason.
    await this.report(actor, move, subject, offers, {}, { reason });
  }

  /** For a move that follows from an actor's change to the subject, and that differs from offer to offer. */
  protected follow(
    actor: Actor,
    action: Action,
    offer: Offer,
    subject: Subject,
  ): OfferStep<Offer, Subject, S> {
    return {
      actor,
      action,
      offer,
      subject,
      situation: this.situationOf(actor, offer, subject),
      move: this.workflow.move(action),
    };
  }

  /** A card shows its carrier and the rates of the day too, so a change of those is a new version of the offer. */
  protected async outdate(pending: QueryFilter<Offer>): Promise<void> {
    const offers = await this.offers.find(pending).select('clientId carrierId').lean<StoredOffer[]>();
    await this.offers.updateMany(pending, { $inc: { version: 1 } });
    await this.notifier.wakeTeams(offers.flatMap(({ clientId, carrierId }) => [clientId, carrierId]));
  }

  /** For what befalls an offer without either side's asking. It leaves an open counter open. */
  protected async reportOwn(outcome: Outcome, subject: Subject, offer: Offer): Promise<void> {
    await this.report(
      'system',
      outcome,
      subject,
      [offer],
      {},
      { name: await this.users.nameOf(offer.carrierId) },
    );
  }

  private async report(
    actor: Actor | 'system',
    outcome: Outcome,
    subject: Subject,
    offers: Offer[],
    { params: particulars, ...remarks }: Remarks = {},
    params: NoticeParams = { reason: remarks.reason, ...particulars },
  ): Promise<void> {
    const row = { subjectType: this.subjectType, subjectId: subject._id, event: outcome.event, ...remarks };
    const link = { objectType: this.subjectType, objectId: subject._id, reference: subject.number };
    const priced = offers.map((offer) => ({ ...offer, priceBaisa: priceNamedBy(outcome, offer) }));
    await this.timeline.record(
      actor,
      ...priced.map(({ _id, clientId, carrierId, priceBaisa, priceBasis }) => ({
        ...row,
        ...this.referenceTo(_id),
        ownerId: clientId,
        carrierId,
        priceBaisa,
        priceBasis,
      })),
    );
    await this.notifier.tell(
      actor,
      outcome,
      ...priced.map(({ _id, clientId, carrierId, priceBaisa, priceBasis }) => ({
        ...link,
        accounts: { client: clientId, carrier: carrierId },
        offerId: this.referenceTo(_id).offerId,
        params: definedOnly({ ...params, priceBaisa, priceBasis }),
      })),
    );
  }
}
