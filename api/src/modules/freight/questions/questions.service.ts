import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ERASED } from '../../../domain/back-office/privacy.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, type Page, PageQuery } from '../../../platform/database/paging.js';
import { changedBy, patched, toUpdate } from '../../../platform/database/patch.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import { UsersService } from '../../core/users/users.service.js';
import { faceAmong } from '../orders/awarding.js';
import { OrderKeeping } from '../shipments/order-keeping.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { dealOn } from '../shipments/shipment-tidings.js';
import { carrierIdOf, orderIdOf } from '../shipments/shipment.schema.js';
import { AnswerInput, AskInput } from './question.inputs.js';
import { LoadQuestion } from './question.schema.js';
import { LoadQuestionView } from './question.views.js';

@Injectable()
export class QuestionsService {
  constructor(
    @InjectModel(LoadQuestion.name) private readonly questions: Model<LoadQuestion>,
    private readonly shipments: ShipmentQueriesService,
    private readonly moves: ShipmentMoves,
    private readonly orders: OrderKeeping,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly limits: RateLimits,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** A published answer is a term of the load, and names nobody. */
  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.questions.deleteMany({
      $or: [{ clientId: accountId }, { carrierId: accountId, publishedText: { $exists: false } }],
    });
    await this.questions.updateMany({ carrierId: accountId }, { text: ERASED });
  }

  async list(actor: Actor, shipmentId: Id, query: PageQuery): Promise<Page<LoadQuestionView>> {
    const shipment = await this.shipments.readable(actor, shipmentId);
    const seesAll = actor.role === 'admin' || shipment.clientId.equals(actor.accountId);
    const visible = seesAll
      ? {}
      : { $or: [{ carrierId: actor.accountId }, { publishedText: { $exists: true } }] };
    return this.page(
      actor,
      await findPage(this.questions, { orderId: orderIdOf(shipment), ...visible }, query),
    );
  }

  async ask(actor: Actor, { shipmentId, text }: AskInput): Promise<LoadQuestionView> {
    const carrierId = actor.accountId;
    await this.limits.count('question_by_account', carrierId.toHexString());
    return this.command(actor, async () => {
      const face = faceAmong(await this.orders.loadsWith(await this.shipments.readable(actor, shipmentId)));
      // Whoever could bid may ask, and so may one that has.
      await this.moves.beginBid(actor, 'bid', { ...face, pendingBidderIds: [] });
      const orderId = orderIdOf(face);
      if (
        (await this.questions.countDocuments({ orderId, carrierId, answer: { $exists: false } })) >=
        LIMITS.openQuestionsPerCarrier
      )
        throw new Refusal('too_many_questions');
      const question = {
        _id: newId(),
        orderId,
        clientId: face.clientId,
        carrierId,
        text,
        created_at: this.clock.now(),
      };
      await this.questions.create(question);
      await this.timeline.recordOn('shipment', orderId, actor, 'question_asked', { carrierId });
      await this.notifier.tell(actor, { tell: { client: 'question_asked' } }, dealOn(face, carrierId));
      return question;
    });
  }

  /** Answering again replaces the answer, and can take it out of view. */
  answer(
    actor: Actor,
    _id: Id,
    { answer, isPublished = false, publishedText }: AnswerInput,
  ): Promise<LoadQuestionView> {
    return this.command(actor, async () => {
      const before = found(
        await this.questions.findOne({ _id, clientId: actor.accountId }).lean<LoadQuestion>(),
      );
      const loads = await this.orders.loadsWith(await this.shipments.byId(before.orderId));
      const changes = { answer, publishedText: isPublished ? (publishedText ?? before.text) : null };
      if (changedBy(before, changes).length === 0) return before;
      if (loads.every(({ endedAt }) => endedAt)) throw new Refusal('shipment_closed');
      const patch = { ...changes, answeredAt: this.clock.now() };
      await this.questions.updateOne({ _id }, toUpdate(patch));
      const [face, { carrierId }] = [faceAmong(loads), before];
      await this.timeline.recordOn('shipment', before.orderId, actor, 'question_answered', { carrierId });
      await this.notifier.tell(actor, { tell: { carrier: 'question_answered' } }, dealOn(face, carrierId));
      const concerned = loads.flatMap((load) =>
        load.endedAt ? [] : [carrierIdOf(load) ?? [], load.pendingBidderIds].flat(),
      );
      const others = new Map(
        concerned
          .filter((id) => isPublished && !id.equals(carrierId))
          .map((id) => [String(id), dealOn(face, id)]),
      );
      await this.notifier.tell(actor, { tell: { carrier: 'answer_published' } }, ...others.values());
      return patched(before, patch);
    });
  }

  async page(
    { role, accountId }: Actor,
    { items, total }: Page<LoadQuestion>,
  ): Promise<Page<LoadQuestionView>> {
    const parties = await this.users.parties(items.map(({ carrierId }) => carrierId));
    const views = items.map(
      ({ _id, orderId, clientId, carrierId, text, answer, answeredAt, publishedText, created_at }) => {
        const [isMine, seesAsker] = [
          carrierId.equals(accountId),
          role === 'admin' || clientId.equals(accountId),
        ];
        return {
          _id: _id.toHexString(),
          orderId: orderId.toHexString(),
          text: isMine || seesAsker ? text : found(publishedText),
          answer,
          isPublished: publishedText !== undefined,
          isMine,
          ...(seesAsker && { asker: parties.view(carrierId), publishedText }),
          answeredAt,
          created_at,
        };
      },
    );
    return { items: views, total };
  }

  private async command(actor: Actor, work: () => Promise<LoadQuestion>): Promise<LoadQuestionView> {
    return found((await this.page(actor, { items: [await this.transactions.run(work)], total: 1 })).items[0]);
  }
}
