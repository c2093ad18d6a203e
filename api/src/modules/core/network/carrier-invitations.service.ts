import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { CARRIER_INVITATION_DAYS } from '../../../domain/core/audiences.js';
import { after, DAY_MS } from '../../../domain/core/calendar.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import type { Visitor } from '../../../platform/access/visitor.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { randomToken, sha256 } from '../../../platform/secrets.js';
import { Messenger } from '../channels/messenger.js';
import { Notifier } from '../notifications/notifier.js';
import { TimelineService } from '../timeline/timeline.service.js';
import { UsersService } from '../users/users.service.js';
import { carrierInvitationLetter } from './carrier-invitation-letter.js';
import type { AcceptCarrierInvitationInput, InviteCarrierInput } from './network.inputs.js';
import { CarrierInvitation } from './network.schema.js';
import { NetworkService } from './network.service.js';
import type { CarrierInvitationView, InvitingClientView } from './network.views.js';

const SEND_CARRIER_INVITATION: JobKind<{ invitationId: string }> = {
  queue: 'mail',
  name: 'send-carrier-invitation',
};

/** Only the link proves who was invited, since anybody can register under any address. */
@Injectable()
export class CarrierInvitationsService {
  constructor(
    @InjectModel(CarrierInvitation.name) private readonly invitations: Model<CarrierInvitation>,
    private readonly network: NetworkService,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly outbox: Outbox,
    private readonly messenger: Messenger,
    private readonly limits: RateLimits,
    private readonly transactions: Transactions,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  async listMine({ accountId }: Actor, query: PageQuery): Promise<Page<CarrierInvitationView>> {
    const { items, total } = await findPage(this.invitations, { clientId: accountId }, query);
    return { items: items.map((invitation) => this.toView(invitation)), total };
  }

  /** Inviting an address again sends another letter. The answer never says whether it has an account. */
  async invite(
    actor: Actor,
    { email, lang = actor.lang }: InviteCarrierInput,
  ): Promise<CarrierInvitationView> {
    const clientId = actor.accountId;
    await this.limits.count('invite_by_account', clientId.toHexString());
    await this.limits.count('invite_by_recipient', `${clientId.toHexString()} ${email}`);
    return this.transactions.run(async () => {
      if (!(await this.invitations.exists({ clientId, email }))) await this.network.requireRoom(clientId);
      const now = this.clock.now();
      const invitation = await this.invitations
        .findOneAndUpdate(
          { clientId, email },
          {
            lang,
            expiresAt: after(now, CARRIER_INVITATION_DAYS * DAY_MS),
            $setOnInsert: { created_at: now },
          },
          { upsert: true, returnDocument: 'after' },
        )
        .lean();
      await this.outbox.add(
        SEND_CARRIER_INVITATION,
        { invitationId: invitation._id.toHexString() },
        clientId,
      );
      await this.timeline.recordOnAccount(actor, 'carrier_invited', { email });
      return this.toView(invitation);
    });
  }

  revoke(actor: Actor, _id: Id): Promise<void> {
    return this.transactions.run(async () => {
      const { email } = found(
        await this.invitations.findOneAndDelete({ _id, clientId: actor.accountId }).lean(),
      );
      await this.timeline.recordOnAccount(actor, 'carrier_invitation_revoked', { email });
    });
  }

  async read({ address }: Visitor, token: string): Promise<InvitingClientView> {
    await this.limits.count('invitation_by_address', address);
    const { clientId, email } = await this.live(token);
    return { clientName: await this.users.nameOf(clientId), email };
  }

  accept(actor: Actor, { token }: AcceptCarrierInvitationInput): Promise<InvitingClientView> {
    const carrierId = actor.accountId;
    return this.transactions.run(async () => {
      const { _id, clientId, email } = await this.live(token);
      if (clientId.equals(carrierId)) throw new Refusal('own_request');
      await this.invitations.deleteOne({ _id });
      await this.timeline.recordOn('user', clientId, actor, 'carrier_invitation_accepted');
      // A link that found its way to a blocked carrier lifts no block, and does not give it away.
      if ((await this.network.standingOf(clientId, carrierId)) !== 'blocked') {
        await this.network.set(clientId, carrierId, 'approved');
        await this.notifier.tell(
          actor,
          { tell: { client: 'network_joined' } },
          { accounts: { client: clientId }, objectType: 'other' },
        );
      }
      return { clientName: await this.users.nameOf(clientId), email };
    });
  }

  /** The token is made here and not in the request, so that it never lies in the outbox or in Redis. */
  @OnJob(SEND_CARRIER_INVITATION)
  async send({ invitationId }: PayloadOf<typeof SEND_CARRIER_INVITATION>): Promise<void> {
    const token = randomToken();
    const invitation = await this.invitations
      .findByIdAndUpdate(toId(invitationId), { $push: { tokenHashes: sha256(token) } })
      .lean();
    if (!invitation) return;
    const { clientId, email, lang } = invitation;
    const url = `${this.config.publicUrl}/carry-for/${token}?lang=${lang}`;
    await this.messenger.mail(
      { to: email, purpose: 'invitation', senderId: clientId, subjectId: invitation._id },
      carrierInvitationLetter(lang, await this.users.nameOf(clientId), url),
    );
  }

  private async live(token: string): Promise<CarrierInvitation> {
    const invitation = await this.invitations
      .findOne({ tokenHashes: sha256(token), expiresAt: { $gt: this.clock.now() } })
      .lean();
    if (!invitation) throw new Refusal('invitation_dead');
    return invitation;
  }

  private toView({ _id, email, expiresAt, created_at }: CarrierInvitation): CarrierInvitationView {
    return { _id: _id.toHexString(), email, expiresAt, isExpired: expiresAt <= this.clock.now(), created_at };
  }
}
