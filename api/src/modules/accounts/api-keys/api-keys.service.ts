import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { KEY_PREFIX } from '../../../domain/accounts/teams.js';
import { after, endOf, MINUTE_MS } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import { sha256 } from '../../../platform/secrets.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { actorOf } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import { OnLockout } from '../auth/lockout.js';
import { SecurityNotices } from '../profile/security-notices.js';
import type { CreateApiKeyInput, RevokeApiKeyInput } from './api-key.inputs.js';
import { ApiKey } from './api-key.schema.js';
import type { ApiKeyView, NewApiKeyView } from './api-key.views.js';

const USE_NOTED_EVERY_MS = MINUTE_MS;

export interface RevokedKey {
  owner: Actor;
  apiKeyId: Id;
}

/** Marks a method that stops what a key has set up, when its owner asks for that in revoking it. */
export const OnKeyCutOff = defineHook<RevokedKey>();

function toApiKeyView({ _id, name, scope, lastFour, expiresAt, lastUsedAt, created_at }: ApiKey): ApiKeyView {
  return { _id: _id.toHexString(), name, scope, lastFour, expiresAt, lastUsedAt, created_at };
}

@Injectable()
export class ApiKeysService {
  constructor(
    @InjectModel(ApiKey.name) private readonly keys: Model<ApiKey>,
    private readonly users: UsersService,
    private readonly security: SecurityNotices,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly hooks: Hooks,
    private readonly clock: Clock,
  ) {}

  @OnLockout()
  async revokeAll(accountId: Id): Promise<void> {
    await this.keys.deleteMany({ accountId });
  }

  async listMine({ accountId }: Actor, query: PageQuery): Promise<Page<ApiKeyView>> {
    const { items, total } = await findPage(this.keys, { accountId }, query);
    return { items: items.map(toApiKeyView), total };
  }

  create(actor: Actor, input: CreateApiKeyInput): Promise<NewApiKeyView> {
    const [{ accountId }, { name, scope = 'read_write' }] = [actor, input];
    const expiresAt = input.expiresAt && endOf(input.expiresAt);
    if (expiresAt && expiresAt <= this.clock.now()) throw Refusal.at('expiresAt', 'date_in_past');
    return this.transactions.run(async () => {
      const owner = await this.users.lockAccount(accountId);
      if ((await this.keys.countDocuments({ accountId })) >= LIMITS.apiKeys)
        throw new Refusal('too_many_keys');
      // In hex, so that a double click selects all of it.
      const key = KEY_PREFIX + randomBytes(32).toString('hex');
      const record: ApiKey = {
        _id: newId(),
        accountId,
        name,
        scope,
        keyHash: sha256(key),
        lastFour: key.slice(-4),
        expiresAt,
        created_at: this.clock.now(),
      };
      await this.keys.create(record);
      await this.timeline.recordOnAccount(actor, 'api_key_created', { name, scope });
      // A key outlives a change of password, so one made with a stolen token must not go unnoticed.
      await this.security.send(owner, 'api_key_created');
      return { ...toApiKeyView(record), key };
    });
  }

  revoke(actor: Actor, id: Id, { stopWebhooks }: RevokeApiKeyInput): Promise<void> {
    return this.transactions.run(async () => {
      const { name, scope } = found(
        await this.keys.findOneAndDelete({ _id: id, accountId: actor.accountId }).lean(),
      );
      await this.timeline.recordOnAccount(actor, 'api_key_revoked', { name, scope });
      if (stopWebhooks) await this.hooks.run(OnKeyCutOff, { owner: actor, apiKeyId: id });
      await this.notifier.wake([actor.accountId]);
    });
  }

  /** For a command whose effect outlives the key. The write makes it conflict with the key's revoking. */
  @InTransaction()
  async requireUnrevoked({ apiKey }: Actor): Promise<void> {
    if (!apiKey) return;
    const { matchedCount } = await this.keys.updateOne({ _id: apiKey._id }, { $inc: { lockCount: 1 } });
    if (matchedCount === 0) throw new Refusal('invalid_token');
  }

  /** Whom a key acts as, if it is one of ours. */
  async actorFor(key: string): Promise<Actor | undefined> {
    const record = await this.keys.findOne({ keyHash: sha256(key) }).lean();
    const owner = record && (await this.users.byId(record.accountId));
    if (!owner || owner.isBlocked) return undefined;
    const { _id, name, scope, expiresAt, lastUsedAt } = record;
    const now = this.clock.now();
    if (expiresAt && expiresAt <= now) return undefined;
    if (!lastUsedAt || after(lastUsedAt, USE_NOTED_EVERY_MS) <= now)
      await this.keys.updateOne({ _id }, { lastUsedAt: now });
    return { ...actorOf(owner), seat: scope, apiKey: { _id, name } };
  }
}
