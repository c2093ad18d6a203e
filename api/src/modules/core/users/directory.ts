import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { openTransaction } from '../../../platform/database/open-transaction.js';
import { ReadByIds } from '../../../platform/database/read-by-ids.js';
import { Parties, type Party, PARTY_FIELDS } from './user.mappers.js';
import { type Colleague, PRESENT_COLLEAGUES, User } from './user.schema.js';

declare module '../../../platform/access/actor.js' {
  interface Actor {
    /** The signed-in user, as read to let this very call in. */
    self?: Party;
  }
}

export type Teammate = Pick<Colleague, '_id' | 'accountId' | 'teamRole'>;

const FIELDS = [...PARTY_FIELDS, 'accountId', 'teamRole'];

/** Who the accounts in a call are. Nearly every call asks, and most several times, so this reads as seldom as it can. */
@Injectable()
export class Directory {
  private readonly alone: ReadByIds<User>;
  private readonly withTeams: ReadByIds<User>;

  constructor(@InjectModel(User.name) users: Model<User>) {
    this.alone = new ReadByIds(users, { fields: FIELDS });
    this.withTeams = new ReadByIds(users, {
      filterOf: (ids) => ({
        $or: [{ _id: { $in: ids } }, { accountId: { $in: ids }, ...PRESENT_COLLEAGUES }],
      }),
      idsOf: ({ _id, accountId }) => [_id, accountId],
      fields: FIELDS,
    });
  }

  async parties(ids: Id[], { self }: Partial<Actor> = {}): Promise<Parties> {
    const others = self ? ids.filter((id) => !id.equals(self._id)) : ids;
    const known = self && others.length < ids.length ? [self] : [];
    // A command goes on to tell these accounts' teams, so one read serves both.
    const read = openTransaction.getStore() ? this.withTeams : this.alone;
    return new Parties([...known, ...(await read.of(others))]);
  }

  async teammatesOf(accountIds: Id[]): Promise<Teammate[]> {
    const people = await this.withTeams.of(accountIds);
    return people.filter((person): person is User & Teammate => !!person.teamRole && !person.closedAt);
  }
}
