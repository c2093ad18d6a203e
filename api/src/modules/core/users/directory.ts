import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { Actor } from '../../../platform/access/actor.js';
import { sharedRead } from '../../../platform/database/batching.js';
import { distinctIds, type Id, lookupIn } from '../../../platform/database/ids.js';
import { openTransaction, readOnce } from '../../../platform/database/open-transaction.js';
import { Parties, type Party, PARTY_FIELDS } from './user.mappers.js';
import { type Colleague, PRESENT_COLLEAGUES, User } from './user.schema.js';

declare module '../../../platform/access/actor.js' {
  interface Actor {
    /** The signed-in user, as read to let this very call in. */
    self?: Party;
  }
}

export type Teammate = Pick<Colleague, '_id' | 'accountId' | 'teamRole'>;
type Person = Party & Pick<User, 'accountId' | 'teamRole'>;

const PROJECTION = Object.fromEntries([...PARTY_FIELDS, 'accountId', 'teamRole'].map((field) => [field, 1]));

/** Who the accounts in a call are. Nearly every call asks, and most several times, so this reads as seldom as it can. */
@Injectable()
export class Directory {
  constructor(@InjectModel(User.name) private readonly users: Model<User>) {}

  async parties(ids: Id[], { self }: Partial<Actor> = {}): Promise<Parties> {
    const others = self ? ids.filter((id) => !id.equals(self._id)) : ids;
    const known = self && others.length < ids.length ? [self] : [];
    if (others.length === 0) return new Parties(known);
    // A command goes on to tell these accounts' teams, so one read serves both.
    const read = openTransaction.getStore() ? this.withTeams(others) : this.alone(others);
    return new Parties([...known, ...(await read)]);
  }

  async teammatesOf(accountIds: Id[]): Promise<Teammate[]> {
    const people = await this.withTeams(accountIds);
    return people.filter((person): person is Person & Teammate => !!person.teamRole && !person.closedAt);
  }

  private readonly alone = sharedRead(async (asked: readonly Id[][]) => {
    const ids = distinctIds(asked.flat());
    const parties = await this.users.collection
      .find<Person>({ _id: { $in: [...ids.values()] } }, { projection: PROJECTION })
      .toArray();
    const partyOf = lookupIn(parties);
    return asked.map((own) => own.flatMap((id) => partyOf(id) ?? []));
  });

  private withTeams(ids: Id[]): Promise<Person[]> {
    const read = (missing: Id[]): Promise<Person[]> =>
      this.users
        .find(
          { $or: [{ _id: { $in: missing } }, { accountId: { $in: missing }, ...PRESENT_COLLEAGUES }] },
          PROJECTION,
        )
        .lean<Person[]>();
    return readOnce(
      { model: this.users, name: 'teams', read, idsOf: ({ _id, accountId }) => [_id, accountId] },
      ids,
    );
  }
}
