import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { CarrierStanding } from '../../../domain/core/audiences.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { findPage, type Page } from '../../../platform/database/paging.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import { OnPublicFileRead, type PublicFileRead } from '../files/downloads.service.js';
import { Notifier, reminderOf } from '../notifications/notifier.js';
import { TimelineService } from '../timeline/timeline.service.js';
import { OnErasure } from '../users/erasure.js';
import { Parties } from '../users/user.mappers.js';
import { UsersService } from '../users/users.service.js';
import type {
  AddCarrierInput,
  CarrierSearchQuery,
  DefaultAudienceInput,
  NetworkQuery,
} from './network.inputs.js';
import { CarrierInvitation, NetworkMember } from './network.schema.js';
import type { DefaultAudienceView, NetworkCarrierView } from './network.views.js';

const FOUND_AT_MOST = 20;

function toView(carrierId: Id, parties: Parties, standing?: CarrierStanding): NetworkCarrierView {
  return {
    carrierId: carrierId.toHexString(),
    carrier: parties.view(carrierId),
    isVerified: parties.get(carrierId).isVerified ?? false,
    standing,
  };
}

/** A client's approved and blocked carriers. No carrier can read any of it. */
@Injectable()
export class NetworkService {
  constructor(
    @InjectModel(NetworkMember.name) private readonly members: Model<NetworkMember>,
    @InjectModel(CarrierInvitation.name) private readonly invitations: Model<CarrierInvitation>,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.members.deleteMany({ $or: [{ clientId: accountId }, { carrierId: accountId }] });
    await this.invitations.deleteMany({ clientId: accountId });
  }

  /** A market contract's file is for every carrier but those that its client has blocked. */
  @OnPublicFileRead()
  async hideFromBlocked({ ownerIds, carrierId }: PublicFileRead): Promise<void> {
    if (await this.members.exists({ clientId: { $in: ownerIds }, carrierId, standing: 'blocked' }))
      throw new Refusal('not_found');
  }

  async listMine({ accountId }: Actor, query: NetworkQuery): Promise<Page<NetworkCarrierView>> {
    const filter = definedOnly({ clientId: accountId, standing: query.standing });
    const { items, total } = await findPage(this.members, filter, query);
    const parties = await this.users.parties(items.map(({ carrierId }) => carrierId));
    return { items: items.map(({ carrierId, standing }) => toView(carrierId, parties, standing)), total };
  }

  async search({ accountId }: Actor, { q }: CarrierSearchQuery): Promise<Page<NetworkCarrierView>> {
    const carriers = (await this.users.carriersNamed(q, FOUND_AT_MOST)).filter(
      ({ _id }) => !_id.equals(accountId),
    );
    const members = await this.members
      .find({ clientId: accountId, carrierId: { $in: carriers.map(({ _id }) => _id) } })
      .lean();
    const parties = new Parties(carriers);
    const items = carriers.map(({ _id }) =>
      toView(_id, parties, members.find(({ carrierId }) => carrierId.equals(_id))?.standing),
    );
    return { items, total: items.length };
  }

  add(actor: Actor, { carrierId, standing }: AddCarrierInput): Promise<NetworkCarrierView> {
    const clientId = actor.accountId;
    return this.transactions.run(async () => {
      if (carrierId.equals(clientId) || (await this.users.carriersAmong([carrierId])).length === 0)
        throw Refusal.at('carrierId', 'unknown_carrier');
      const was = await this.standingOf(clientId, carrierId);
      if (!was) await this.requireRoom(clientId);
      const parties = await this.users.parties([clientId, carrierId]);
      if (was === standing) return toView(carrierId, parties, standing);

      await this.set(clientId, carrierId, standing);
      await this.timeline.recordOnAccount(actor, `carrier_${standing}`, { carrierId: String(carrierId) });
      // Once for good, so that neither a block in between shows nor a client can pester with it.
      if (standing === 'approved')
        await this.notifier.remind([
          reminderOf('network_approved', [clientId], 'carrier', carrierId, {
            objectType: 'other',
            params: { name: parties.name(clientId) },
          }),
        ]);
      return toView(carrierId, parties, standing);
    });
  }

  remove(actor: Actor, carrierId: Id): Promise<void> {
    return this.transactions.run(async () => {
      found(await this.members.findOneAndDelete({ clientId: actor.accountId, carrierId }).lean());
      await this.timeline.recordOnAccount(actor, 'carrier_removed', { carrierId: String(carrierId) });
    });
  }

  setDefaultAudience(actor: Actor, { audience }: DefaultAudienceInput): Promise<DefaultAudienceView> {
    return this.transactions.run(async () => {
      await this.users.update(actor.accountId, { defaultAudience: audience === 'market' ? null : audience });
      await this.timeline.recordOnAccount(actor, 'default_audience_set', { audience });
      return { audience };
    });
  }

  async standingOf(clientId: Id, carrierId: Id): Promise<CarrierStanding | undefined> {
    return (await this.members.findOne({ clientId, carrierId }).lean())?.standing;
  }

  @InTransaction()
  async set(clientId: Id, carrierId: Id, standing: CarrierStanding): Promise<void> {
    await this.members.updateOne(
      { clientId, carrierId },
      { standing, $setOnInsert: { created_at: this.clock.now() } },
      { upsert: true },
    );
  }

  @InTransaction()
  async requireRoom(clientId: Id): Promise<void> {
    await this.users.lockAccount(clientId);
    const count =
      (await this.members.countDocuments({ clientId })) +
      (await this.invitations.countDocuments({ clientId }));
    if (count >= LIMITS.networkCarriers) throw new Refusal('network_full');
  }
}
