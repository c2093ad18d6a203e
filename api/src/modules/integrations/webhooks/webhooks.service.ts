import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { after } from '../../../domain/core/calendar.js';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import { found, Refusal } from '../../../domain/errors.js';
import { WEBHOOK_LIMITS } from '../../../domain/integrations/webhooks/webhook-delivery.js';
import { type Subscription, WEBHOOK_TOPICS } from '../../../domain/integrations/webhooks/webhook-events.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { type Patch, patched, toUpdate } from '../../../platform/database/patch.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { AddressGuard } from '../../../platform/outbound/address-guard.js';
import { ApiKeysService, OnKeyCutOff, type RevokedKey } from '../../accounts/api-keys/api-keys.service.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import type { CreateWebhookInput, UpdateWebhookInput } from './webhook.inputs.js';
import { toWebhookView } from './webhook.mapper.js';
import { type Author, Delivery, Webhook } from './webhook.schema.js';
import type { WebhookView, WebhookWithSecretView } from './webhook.views.js';

function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

function orAll(events: Subscription[] | null | undefined): Subscription[] {
  return [...new Set(events?.length ? events : WEBHOOK_TOPICS)];
}

function authorOf({ userId, apiKey }: Actor): Author {
  return { userId, ...(apiKey && { apiKeyId: apiKey._id, apiKeyName: apiKey.name }) };
}

@Injectable()
export class WebhooksService {
  constructor(
    @InjectModel(Webhook.name) private readonly webhooks: Model<Webhook>,
    @InjectModel(Delivery.name) private readonly deliveries: Model<Delivery>,
    private readonly guard: AddressGuard,
    private readonly keys: ApiKeysService,
    private readonly timeline: TimelineService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.deliveries.deleteMany({
      webhookId: { $in: await this.webhooks.distinct('_id', { accountId }) },
    });
    await this.webhooks.deleteMany({ accountId });
  }

  /** Turned off and not removed, so that the owner can read their logs and turn one on again. */
  @OnKeyCutOff()
  async stopThoseOf({ owner, apiKeyId }: RevokedKey): Promise<void> {
    const running = await this.webhooks
      .find({
        accountId: owner.accountId,
        isEnabled: true,
        $or: [{ 'addedBy.apiKeyId': apiKeyId }, { 'addressChangedBy.apiKeyId': apiKeyId }],
      })
      .lean();
    for (const { _id } of running)
      await this.change(owner, _id, () => ({ isEnabled: false, disabledFor: 'key_revoked' }));
  }

  async list({ accountId }: Actor, query: PageQuery): Promise<Page<WebhookView>> {
    const { items, total } = await findPage(this.webhooks, { accountId }, query);
    return { items: items.map(toWebhookView), total };
  }

  async own({ accountId }: Actor, id: Id): Promise<Webhook> {
    return found(await this.webhooks.findOne({ _id: id, accountId }).lean());
  }

  async create(
    actor: Actor,
    { url, description, events }: CreateWebhookInput,
  ): Promise<WebhookWithSecretView> {
    await this.guard.requireAcceptable(url);
    const { accountId } = actor;
    const webhook = await this.transactions.run(async () => {
      await this.keys.requireUnrevoked(actor);
      if ((await this.webhooks.countDocuments({ accountId })) >= WEBHOOK_LIMITS.endpointsPerAccount)
        throw new Refusal('too_many_webhooks');
      const made: Webhook = {
        _id: newId(),
        accountId,
        url,
        description,
        events: orAll(events),
        isEnabled: true,
        addedBy: authorOf(actor),
        secret: newSecret(),
        created_at: this.clock.now(),
      };
      await this.webhooks.create(made);
      await this.record(actor, 'webhook_added', made);
      return made;
    });
    return { ...toWebhookView(webhook), secret: webhook.secret };
  }

  async update(
    actor: Actor,
    id: Id,
    { url, description, events, isEnabled }: UpdateWebhookInput,
  ): Promise<WebhookView> {
    if (url) await this.guard.requireAcceptable(url);
    const webhook = await this.change(actor, id, (before) => ({
      url,
      addressChangedBy: url && url !== before.url ? authorOf(actor) : undefined,
      description,
      events: events === undefined ? undefined : orAll(events),
      isEnabled,
      disabledFor: isEnabled === undefined ? undefined : null,
      restsUntil: null,
    }));
    return toWebhookView(webhook);
  }

  async rotateSecret(actor: Actor, id: Id): Promise<WebhookWithSecretView> {
    const webhook = await this.change(actor, id, ({ secret }) => ({
      secret: newSecret(),
      oldSecret: secret,
      oldSecretEndsAt: after(this.clock.now(), WEBHOOK_LIMITS.oldSecretMs),
    }));
    return { ...toWebhookView(webhook), secret: webhook.secret };
  }

  /** Its deliveries can no longer be read or sent, and expire by themselves. */
  delete(actor: Actor, id: Id): Promise<void> {
    return this.transactions.run(async () => {
      const webhook = await this.own(actor, id);
      await this.webhooks.deleteOne({ _id: id });
      await this.record(actor, 'webhook_removed', webhook);
    });
  }

  /** For a test or a replay, whose sender wants an attempt now. */
  async wake(actor: Actor, id: Id): Promise<Webhook> {
    const webhook = await this.own(actor, id);
    if (!webhook.isEnabled) throw new Refusal('webhook_disabled');
    await this.webhooks.updateOne({ _id: id }, { $unset: { restsUntil: '' } });
    return webhook;
  }

  private change(actor: Actor, id: Id, patchOf: (webhook: Webhook) => Patch<Webhook>): Promise<Webhook> {
    return this.transactions.run(async () => {
      await this.keys.requireUnrevoked(actor);
      const before = await this.own(actor, id);
      const patch = patchOf(before);
      await this.webhooks.updateOne({ _id: id }, toUpdate(patch));
      const webhook = patched(before, patch);
      await this.record(actor, 'webhook_changed', webhook);
      return webhook;
    });
  }

  /** The host only, since a path can hold a token. */
  private record(actor: Actor, event: TimelineEvent, { url }: Webhook): Promise<void> {
    return this.timeline.recordOnAccount(actor, event, { host: new URL(url).host });
  }
}
