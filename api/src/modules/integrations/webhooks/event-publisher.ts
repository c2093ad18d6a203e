import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { toRials } from '../../../domain/core/money.js';
import { isSubscribed, typesCausedBy } from '../../../domain/integrations/webhooks/webhook-events.js';
import { type Id, isAmong } from '../../../platform/database/ids.js';
import { ReadByIds } from '../../../platform/database/read-by-ids.js';
import { OnIssued } from '../../billing/invoices/invoice-issuer.js';
import { toInvoiceView } from '../../billing/invoices/invoice.mapper.js';
import type { Invoice } from '../../billing/invoices/invoice.schema.js';
import { OnChange, type TimelineEntry } from '../../core/timeline/timeline.service.js';
import { DeliveryQueue, type Message } from './delivery-queue.js';
import { type EventSubject, EventSubjects } from './event-subjects.js';
import { Webhook } from './webhook.schema.js';
import type { EventDataView } from './webhook.views.js';

function factsOf({
  event,
  offerId,
  orderOfferId,
  proposalId,
  stopIndex,
  priceBaisa,
  values,
}: TimelineEntry): EventDataView {
  return {
    cause: event,
    offerId: offerId?.toHexString(),
    orderOfferId: orderOfferId?.toHexString(),
    proposalId: proposalId?.toHexString(),
    stopIndex,
    price: priceBaisa === undefined ? undefined : toRials(priceBaisa),
    ...(typeof values?.amountBaisa === 'number' && { amount: toRials(values.amountBaisa) }),
  };
}

function carriersOf({ carrierId, watcherIds = [] }: TimelineEntry): Id[] {
  return carrierId ? [carrierId, ...watcherIds] : watcherIds;
}

/** A change concerns the record's owner and the carrier that its row names, so no carrier hears of a rival's offer. */
function messagesTo(webhook: Webhook, entry: TimelineEntry, subject: EventSubject): Message[] {
  const isOwner = webhook.accountId.equals(subject.ownerId);
  if (!isOwner && !isAmong(carriersOf(entry), webhook.accountId)) return [];
  const data = { ...factsOf(entry), ...subject.data, ...(isOwner && subject.ownData) };
  return typesCausedBy(entry.event, {
    isOfOrderOffer: entry.orderOfferId !== undefined,
    subjectType: entry.subjectType,
  })
    .filter((type) => isSubscribed(webhook.events, type))
    .map((type) => ({ webhook, event: { type, data } }));
}

/** Turns timeline rows into deliveries, in the transaction of the change itself. */
@Injectable()
export class EventPublisher {
  private readonly listening: ReadByIds<Webhook>;

  constructor(
    @InjectModel(Webhook.name) webhooks: Model<Webhook>,
    private readonly subjects: EventSubjects,
    private readonly queue: DeliveryQueue,
  ) {
    this.listening = new ReadByIds(webhooks, {
      filterOf: (ids) => ({ accountId: { $in: ids }, isEnabled: true }),
      idsOf: ({ accountId }) => [accountId],
    });
  }

  @OnChange()
  async follow(entries: TimelineEntry[]): Promise<void> {
    const news = entries.filter(({ event }) => typesCausedBy(event).length > 0);
    for (const type of new Set(news.map(({ subjectType }) => subjectType))) {
      const ofType = news.filter(({ subjectType }) => subjectType === type);
      if (await this.isNobodyListening(ofType)) continue;
      await this.publish(
        ofType,
        await this.subjects.of(
          type,
          ofType.map(({ subjectId }) => subjectId),
        ),
      );
    }
  }

  @OnIssued()
  async announce(invoice: Invoice): Promise<void> {
    const {
      _id: invoiceId,
      number,
      shipmentId,
      clientReference,
      total,
      isCreditNote,
    } = toInvoiceView(invoice);
    const type = isCreditNote ? 'invoice.credit_note_issued' : 'invoice.issued';
    const webhooks = await this.listening.of([
      invoice.carrierId,
      ...(invoice.clientId ? [invoice.clientId] : []),
    ]);
    await this.queue.add(
      webhooks
        .filter(({ events }) => isSubscribed(events, type))
        .map((webhook) => {
          const reference = webhook.accountId.equals(invoice.clientId) ? clientReference : undefined;
          return {
            webhook,
            event: { type, data: { invoiceId, number, shipmentId, reference, amount: total } },
          };
        }),
    );
  }

  /** Known only of entries that name their subject's owner. */
  private async isNobodyListening(entries: TimelineEntry[]): Promise<boolean> {
    const ownerIds = entries.flatMap(({ ownerId }) => ownerId ?? []);
    if (ownerIds.length < entries.length) return false;
    return (await this.listening.of([...ownerIds, ...entries.flatMap(carriersOf)])).length === 0;
  }

  private async publish(entries: TimelineEntry[], subjects: EventSubject[]): Promise<void> {
    const accountIds = [...subjects.map(({ ownerId }) => ownerId), ...entries.flatMap(carriersOf)];
    const webhooks = await this.listening.of(accountIds);
    const byId = new Map(subjects.map((subject) => [subject._id.toHexString(), subject]));
    await this.queue.add(
      entries.flatMap((entry) => {
        const subject = byId.get(entry.subjectId.toHexString());
        return subject ? webhooks.flatMap((webhook) => messagesTo(webhook, entry, subject)) : [];
      }),
    );
  }
}
