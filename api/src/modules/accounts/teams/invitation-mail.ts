import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Config } from '../../../platform/config/config.js';
import { toId } from '../../../platform/database/ids.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { randomToken, sha256 } from '../../../platform/secrets.js';
import { Messenger } from '../../core/channels/messenger.js';
import { UsersService } from '../../core/users/users.service.js';
import { invitationLetter } from './invitation-letter.js';
import { Invitation } from './invitation.schema.js';

const SEND_INVITATION: JobKind<{ invitationId: string }> = { queue: 'mail', name: 'send-invitation' };

@Injectable()
export class InvitationMail {
  constructor(
    @InjectModel(Invitation.name) private readonly invitations: Model<Invitation>,
    private readonly users: UsersService,
    private readonly outbox: Outbox,
    private readonly messenger: Messenger,
    private readonly config: Config,
  ) {}

  schedule({ _id }: Invitation): Promise<void> {
    return this.outbox.add(SEND_INVITATION, { invitationId: _id.toHexString() });
  }

  /** The token is made here and not in the request, so that it never lies in the outbox or in Redis. */
  @OnJob(SEND_INVITATION)
  async send({ invitationId }: PayloadOf<typeof SEND_INVITATION>): Promise<void> {
    const id = toId(invitationId);
    const token = randomToken();
    const invitation = await this.invitations
      .findByIdAndUpdate(id, { $push: { tokenHashes: sha256(token) } })
      .lean();
    if (!invitation) return;
    const accountName = await this.users.nameOf(invitation.accountId);
    const url = `${this.config.publicUrl}/join/${token}?lang=${invitation.lang}`;
    await this.messenger.mail(
      { to: invitation.email, purpose: 'invitation', senderId: invitation.accountId, subjectId: id },
      invitationLetter(invitation, accountName, url),
    );
  }
}
