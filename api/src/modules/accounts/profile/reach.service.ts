import { Injectable } from '@nestjs/common';
import type { ChannelName } from '../../../domain/core/channels.js';
import { choicesOf, choosing, type TopicChoices } from '../../../domain/core/topics.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor, SignedInActor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { AddressGuard } from '../../../platform/outbound/address-guard.js';
import { Channels } from '../../core/channels/channels.js';
import { ClosedAddresses } from '../../core/channels/closed-addresses.js';
import { PushDevices } from '../../core/channels/push-devices.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { type User, verifiedPhoneOf } from '../../core/users/user.schema.js';
import type { UserView } from '../../core/users/user.views.js';
import { UsersService } from '../../core/users/users.service.js';
import { CreditService } from '../../ledger/credit.service.js';
import { AuthService } from '../auth/auth.service.js';
import { PhoneCodes } from '../auth/phone-codes.js';
import type { EmailPreferencesInput } from './profile.inputs.js';
import type { ChannelChoiceInput, PushDeviceInput, VerifyPhoneInput } from './reach.inputs.js';
import type { ChannelsView, ChannelView } from './reach.views.js';
import { SecurityNotices } from './security-notices.js';

function addressOn(channel: ChannelName, user: User): string | undefined {
  if (channel === 'push') return undefined;
  return channel === 'email' ? user.email : verifiedPhoneOf(user);
}

/** How a person can be reached, and about what. */
@Injectable()
export class ReachService {
  constructor(
    private readonly users: UsersService,
    private readonly channels: Channels,
    private readonly closed: ClosedAddresses,
    private readonly devices: PushDevices,
    private readonly guard: AddressGuard,
    private readonly auth: AuthService,
    private readonly codes: PhoneCodes,
    private readonly security: SecurityNotices,
    private readonly credit: CreditService,
    private readonly timeline: TimelineService,
    private readonly limits: RateLimits,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** It opens a way to sign in, so a stolen token must not be enough. */
  async verifyPhone(actor: Actor, { code, currentPassword }: VerifyPhoneInput): Promise<UserView> {
    const seen = found(await this.users.byId(actor.userId));
    if (seen.phoneVerifiedAt) return this.credit.userView(seen);
    if (!seen.phoneNumber) throw new Refusal('not_allowed_now');
    await this.auth.requirePassword(seen, currentPassword);
    const proven = await this.codes.prove(seen.phoneNumber, code);
    return this.transactions.run(async () => {
      const before = found(await this.users.byId(actor.userId));
      if (before.phoneNumber !== proven.phoneNumber) throw new Refusal('account_changed');
      await this.codes.useUp(proven);
      await this.timeline.recordOn('user', before._id, actor, 'phone_verified');
      await this.security.send(before, 'phone_verified');
      return this.credit.userView(await this.users.update(before._id, { phoneVerifiedAt: this.clock.now() }));
    });
  }

  async read(actor: Actor): Promise<ChannelsView> {
    const user = found(await this.users.byId(actor.userId));
    const channels: ChannelView[] = [];
    for (const channel of this.channels.names)
      channels.push({ channel, state: await this.stateOf(channel, user), topics: choicesOf(user, channel) });
    return { channels };
  }

  choose(actor: Actor, { channel, resume, ...topics }: ChannelChoiceInput): Promise<ChannelsView> {
    if (!this.channels[channel]) throw Refusal.at('channel', 'channel_not_set_up');
    return this.transactions.run(async () => {
      const address = addressOn(channel, await this.chooseTopics(actor, channel, topics));
      if (resume && address) await this.closed.reopen(channel, address);
      return this.read(actor);
    });
  }

  async emailChoices(actor: Actor): Promise<TopicChoices> {
    return choicesOf(found(await this.users.byId(actor.userId)), 'email');
  }

  async chooseEmails(actor: Actor, topics: EmailPreferencesInput): Promise<TopicChoices> {
    return choicesOf(await this.chooseTopics(actor, 'email', topics), 'email');
  }

  async keepDevice(
    { userId, sessionId }: SignedInActor,
    { endpoint, p256dh, auth }: PushDeviceInput,
  ): Promise<void> {
    if (!this.channels.push) throw new Refusal('channel_not_set_up');
    await this.limits.count('push_device_by_account', userId.toHexString());
    await this.guard.requireAcceptable(endpoint, 'endpoint');
    await this.transactions.run(() => this.devices.keep({ userId, sessionId, endpoint, p256dh, auth }));
  }

  dropDevice({ userId, sessionId }: SignedInActor): Promise<void> {
    return this.devices.dropOfSession(userId, sessionId);
  }

  private chooseTopics(
    { userId }: Actor,
    channel: ChannelName,
    topics: EmailPreferencesInput,
  ): Promise<User> {
    return this.transactions.run(async () =>
      this.users.update(userId, choosing(found(await this.users.byId(userId)), channel, definedOnly(topics))),
    );
  }

  private async stateOf(channel: ChannelName, user: User): Promise<ChannelView['state']> {
    if (channel === 'push') return (await this.devices.of([user._id])).length > 0 ? 'open' : 'no_address';
    const address = addressOn(channel, user);
    if (!address) return channel !== 'email' && user.phoneNumber ? 'unverified' : 'no_address';
    return (await this.closed.closureOf(channel, address)) ?? 'open';
  }
}
