import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { INVITATION_DAYS } from '../../../domain/accounts/teams.js';
import { after, DAY_MS } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { OnLockout } from '../auth/lockout.js';
import { SecurityNotices } from '../profile/security-notices.js';
import { InvitationMail } from './invitation-mail.js';
import { Invitation } from './invitation.schema.js';
import type { InviteInput } from './team.inputs.js';
import { toInvitationView } from './team.mappers.js';
import type { InvitationView } from './team.views.js';

/** Invitations as their sender handles them. */
@Injectable()
export class InvitationsService {
  constructor(
    @InjectModel(Invitation.name) private readonly invitations: Model<Invitation>,
    private readonly mail: InvitationMail,
    private readonly users: UsersService,
    private readonly security: SecurityNotices,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
  ) {}

  @OnLockout()
  async revokeAll(accountId: Id): Promise<void> {
    await this.invitations.deleteMany({ accountId });
  }

  async listMine({ accountId }: Actor, query: PageQuery): Promise<Page<InvitationView>> {
    const { items, total } = await findPage(this.invitations, { accountId }, query);
    return { items: items.map((invitation) => toInvitationView(invitation, this.clock.now())), total };
  }

  async create(owner: Actor, input: InviteInput & Pick<Invitation, 'adminDuty'>): Promise<InvitationView> {
    const [{ accountId }, { email, teamRole, adminDuty, lang = owner.lang }] = [owner, input];
    await this.countLetter(accountId, email);
    return this.transactions.run(async () => {
      await this.security.warnOfInvitation(await this.users.lockAccount(accountId));
      await this.requireStranger(accountId, email);
      const invited = await this.invitations.distinct('email', { accountId });
      if (invited.includes(email)) throw Refusal.at('email', 'already_invited');
      const colleagues = await this.users.colleaguesOf([accountId]);
      if (invited.length + colleagues.length >= LIMITS.colleagues) throw new Refusal('team_full');

      const invitation: Invitation = {
        _id: newId(),
        accountId,
        email,
        teamRole,
        adminDuty,
        lang,
        ...this.freshTerm(),
        created_at: this.clock.now(),
      };
      await this.invitations.create(invitation);
      if (!adminDuty) return this.send(owner, invitation, 'colleague_invited');
      // Else one admin could make, unseen, the second that approvals need.
      await this.notifier.tell(
        owner,
        { tell: { admin: 'admin_invited' } },
        { accounts: {}, objectType: 'other', params: { text: email } },
      );
      return this.send(owner, invitation, 'admin_invited');
    });
  }

  /** The links that were sent before die. */
  async resend(owner: Actor, id: Id): Promise<InvitationView> {
    const own = { _id: id, accountId: owner.accountId };
    const { email } = found(await this.invitations.findOne(own).lean());
    await this.countLetter(owner.accountId, email);
    return this.transactions.run(async () => {
      await this.requireStranger(owner.accountId, email);
      const invitation = await this.invitations
        .findOneAndUpdate(own, this.freshTerm(), { returnDocument: 'after' })
        .lean();
      return this.send(owner, found(invitation), 'invitation_resent');
    });
  }

  revoke(owner: Actor, id: Id): Promise<void> {
    return this.transactions.run(async () => {
      const { email, teamRole } = found(
        await this.invitations.findOneAndDelete({ _id: id, accountId: owner.accountId }).lean(),
      );
      await this.timeline.recordOnAccount(owner, 'invitation_revoked', { email, teamRole });
    });
  }

  private freshTerm(): Pick<Invitation, 'tokenHashes' | 'expiresAt'> {
    return { tokenHashes: [], expiresAt: after(this.clock.now(), INVITATION_DAYS * DAY_MS) };
  }

  private async send(owner: Actor, invitation: Invitation, event: TimelineEvent): Promise<InvitationView> {
    await this.mail.schedule(invitation);
    await this.timeline.recordOnAccount(owner, event, {
      email: invitation.email,
      ...(invitation.adminDuty ? { adminDuty: invitation.adminDuty } : { teamRole: invitation.teamRole }),
    });
    return toInvitationView(invitation, this.clock.now());
  }

  /** A recipient is counted for each sender, so that one account cannot use up another's letters. */
  private async countLetter(accountId: Id, email: string): Promise<void> {
    await this.rateLimits.count('invite_by_account', accountId.toHexString());
    await this.rateLimits.count('invite_by_recipient', `${accountId.toHexString()} ${email}`);
  }

  /** An address signs in to one account. */
  private async requireStranger(accountId: Id, email: string): Promise<void> {
    const user = await this.users.byEmail(email);
    if (user) throw Refusal.at('email', user.accountId.equals(accountId) ? 'already_in_team' : 'email_exist');
  }
}
