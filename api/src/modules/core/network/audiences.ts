import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { audiencesOf, type CarrierStanding, STANDINGS } from '../../../domain/core/audiences.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, isAmong } from '../../../platform/database/ids.js';
import { ReadByIds } from '../../../platform/database/read-by-ids.js';
import { UsersService } from '../users/users.service.js';
import type { AudienceChoice } from './audience.inputs.js';
import { type Addressed, NetworkMember, type StoredAudience } from './network.schema.js';

export function isSameAudience(...audiences: (StoredAudience | undefined)[]): boolean {
  const [one, other] = audiences.map((each) => JSON.stringify([each?.kind, each?.carrierIds, each?.opensAt]));
  return one === other;
}

/** Asks `audiencesOf` in its two directions: what a carrier sees, and who sees a record. */
@Injectable()
export class Audiences {
  /** By the ids of carriers. */
  readonly memberships: ReadByIds<NetworkMember>;

  constructor(
    @InjectModel(NetworkMember.name) private readonly members: Model<NetworkMember>,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {
    this.memberships = new ReadByIds(members, {
      filterOf: (ids) => ({ carrierId: { $in: ids } }),
      idsOf: ({ carrierId }) => [carrierId],
      fields: ['carrierId', 'clientId', 'standing'],
    });
  }

  /** The records that are addressed to a carrier. `stillOpen` tells those that a set time can yet bring to the market. */
  async seenBy(carrier: Actor, stillOpen: object): Promise<object> {
    const carrierId = carrier.accountId;
    const { isVerified = false, hasBeenNamed } = (await this.users.parties([carrierId], carrier)).get(
      carrierId,
    );
    const members = await this.memberships.of([carrierId]);
    const conditions = {
      market: [{ 'audience.kind': null }, { 'audience.opensAt': { $lte: this.clock.now() }, ...stillOpen }],
      verified: [{ 'audience.kind': 'verified' }],
      network: [{ 'audience.kind': 'network' }],
      named: [{ 'audience.carrierIds': carrierId }],
    };
    const group = (clientId: object, standing?: CarrierStanding): object[] => {
      const $or = audiencesOf({ standing, isVerified, isNamed: hasBeenNamed }).flatMap<object>(
        (kind) => conditions[kind],
      );
      return $or.length > 0 ? [{ ...clientId, $or }] : [];
    };
    const clientsWith = (...standings: readonly CarrierStanding[]): Id[] =>
      members.filter(({ standing }) => standings.includes(standing)).map(({ clientId }) => clientId);
    return {
      $or: [
        ...group(members.length > 0 ? { clientId: { $nin: clientsWith(...STANDINGS) } } : {}),
        ...STANDINGS.filter((standing) => clientsWith(standing).length > 0).flatMap((standing) =>
          group({ clientId: { $in: clientsWith(standing) } }, standing),
        ),
      ],
    };
  }

  /** Those of these carriers that an open record is addressed to. */
  async seeing({ clientId, audience }: Addressed, carrierIds: Id[]): Promise<Id[]> {
    const isOnMarket = !audience || (audience.opensAt !== undefined && audience.opensAt <= this.clock.now());
    const kind = isOnMarket ? 'market' : audience.kind;
    const members = await this.members.find({ clientId }).lean();
    const standings = new Map(members.map(({ carrierId, standing }) => [String(carrierId), standing]));
    const verified = new Set(
      kind === 'verified' ? (await this.users.verifiedAmong(carrierIds)).map(String) : [],
    );
    return carrierIds.filter(
      (id) =>
        !id.equals(clientId) &&
        audiencesOf({
          standing: standings.get(String(id)),
          isVerified: verified.has(String(id)),
          isNamed: isAmong(audience?.carrierIds ?? [], id),
        }).some((each) => each === kind || each === 'named'),
    );
  }

  /** All that an open record is addressed to, of those who had an account at `moment`, a batch at a time. */
  async *allSeeing(record: Addressed, moment: Date): AsyncGenerator<Id[]> {
    for await (const carrierIds of this.users.accountsAt(moment, 'carrier'))
      yield await this.seeing(record, carrierIds);
  }

  async blockedBy(clientId: Id): Promise<Id[]> {
    const members = await this.members.find({ clientId, standing: 'blocked' }).lean();
    return members.map(({ carrierId }) => carrierId);
  }

  /** What a record stores to be seen by one more carrier. Nothing, if that one sees it already. */
  async widenedTo(record: Addressed, carrierId: Id): Promise<StoredAudience | undefined> {
    const { audience } = record;
    if (!audience || (await this.seeing(record, [carrierId])).length > 0) return undefined;
    if (audience.carrierIds.length >= LIMITS.namedCarriers) throw new Refusal('too_many_items');
    await this.users.markNamed([carrierId]);
    return { ...audience, carrierIds: [...audience.carrierIds, carrierId] };
  }

  /** What a new record stores. It has to open before `endsAt`, if at all. */
  async chosenBy(clientId: Id, choice: AudienceChoice, endsAt?: Date): Promise<StoredAudience | undefined> {
    const audience =
      choice.audience ?? (await this.users.parties([clientId])).get(clientId).defaultAudience ?? 'market';
    return this.edited({ clientId }, { ...choice, audience }, endsAt);
  }

  /** What a record stores once a choice has been laid over it. Null clears a field. */
  async edited(
    before: Addressed,
    choice: AudienceChoice,
    endsAt?: Date,
  ): Promise<StoredAudience | undefined> {
    const was = before.audience;
    const wasChosen = was?.kind === 'named' ? was.carrierIds : was?.kind;
    const chosen = (choice.audience === undefined ? wasChosen : choice.audience) ?? 'market';
    const opensAt =
      choice.opensToMarketAt === undefined ? was?.opensAt : (choice.opensToMarketAt ?? undefined);
    const isNewTime = opensAt !== undefined && +opensAt !== was?.opensAt?.getTime();
    if (chosen === 'market') {
      if (isNewTime) throw Refusal.at('opensToMarketAt', 'already_on_market');
      return undefined;
    }
    if (isNewTime && opensAt <= this.clock.now()) throw Refusal.at('opensToMarketAt', 'date_in_past');
    if (isNewTime && endsAt && opensAt >= endsAt) throw Refusal.at('opensToMarketAt', 'opens_too_late');
    // Carriers that were let in beside a wide audience stay for as long as it does.
    if (!Array.isArray(chosen))
      return { kind: chosen, carrierIds: was?.kind === chosen ? was.carrierIds : [], opensAt };

    const added = chosen.filter((id) => !isAmong(was?.carrierIds ?? [], id));
    if (isAmong(added, before.clientId) || (await this.users.carriersAmong(added)).length < added.length)
      throw Refusal.at('audience', 'unknown_carrier');
    await this.users.markNamed(added);
    return { kind: 'named', carrierIds: chosen, opensAt };
  }
}
