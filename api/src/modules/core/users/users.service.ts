import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import type { AdminDuty } from '../../../domain/accounts/admin-duties.js';
import { CLOSED_ACCOUNT_NAME, ERASED } from '../../../domain/back-office/privacy.js';
import type { ForeignCountry } from '../../../domain/core/catalogues/countries.js';
import { isOnUnlessChosen, type Topic } from '../../../domain/core/topics.js';
import { type Area, mayEnter, ROLES_OF_AREA, type Side } from '../../../domain/core/roles.js';
import { fold, phoneWordsOf, queryWordsOf, searchWordsOf } from '../../../domain/core/search.js';
import { type FieldErrors, found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly, matchingWords } from '../../../platform/database/filters.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { NEWEST_FIRST } from '../../../platform/database/paging.js';
import { changedBy, type Patch, patched, toUpdate } from '../../../platform/database/patch.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import { AccountLatches } from './account-latches.js';
import { Directory } from './directory.js';
import { Parties, type Party, PARTY_FIELDS } from './user.mappers.js';
import { type Colleague, displayNameOf, OWNERS, PRESENT_COLLEAGUES, User } from './user.schema.js';

const BATCH_SIZE = 1_000;

/** Marks a method that brings its module's copies of an account's name up to date, inside the same transaction. */
export const OnRename = defineHook<Id>();

/** Marks a method that acts when what an offer shows of its carrier changes, inside the same transaction. */
export const OnNewFace = defineHook<Id>();

function faceOf(user: User): string {
  return JSON.stringify([
    displayNameOf(user),
    user.picture,
    user.isVerified ?? false,
    Boolean(user.vatNumber),
  ]);
}

type Generated =
  | '_id'
  | 'accountId'
  | 'isBlocked'
  | 'mustResetPassword'
  | 'isContracted'
  | 'sortName'
  | 'searchWords'
  | 'created_at';
export type NewOwner = Omit<User, Generated | 'teamRole'>;
export type NewColleague = { email: string } & Pick<
  Colleague,
  | 'teamRole'
  | 'emailVerifiedAt'
  | 'firstName'
  | 'lastName'
  | 'passwordHash'
  | 'lang'
  | 'consentVersion'
  | 'consentAt'
>;

function derivedFrom(user: NewOwner): Pick<User, 'sortName' | 'searchWords'> {
  const { companyName, firstName, lastName, crNumber, email, phoneNumber } = user;
  return {
    sortName: fold(displayNameOf(user)),
    searchWords: [
      ...searchWordsOf(companyName, firstName, lastName, crNumber, email),
      ...phoneWordsOf(phoneNumber),
    ],
  };
}

/** A verification is of one address or number, and never passes to the next. */
function proofsLostBy(changes: Patch<User>, before: User): Patch<User> {
  const changed = changedBy(before, changes);
  return {
    ...(changed.includes('email') && { emailVerifiedAt: null }),
    ...(changed.includes('phoneNumber') && { phoneVerifiedAt: null }),
  };
}

const CARRIERS = { role: { $in: ROLES_OF_AREA.carrier }, ...OWNERS };

function accountsIn(area: Area): QueryFilter<User> {
  return { role: { $in: ROLES_OF_AREA[area] }, isBlocked: false, ...OWNERS };
}

@Injectable()
export class UsersService {
  constructor(
    @InjectModel(User.name) private readonly users: Model<User>,
    private readonly transactions: Transactions,
    private readonly latches: AccountLatches,
    private readonly directory: Directory,
    private readonly hooks: Hooks,
    private readonly clock: Clock,
  ) {}

  /** Opens an account, with this user as its owner. */
  createOwner(details: NewOwner): Promise<User> {
    const _id = newId();
    return this.create({ ...details, _id, accountId: _id });
  }

  createColleague({ accountId, role }: User, details: NewColleague): Promise<User> {
    return this.create({ ...details, _id: newId(), accountId, role, isIndependent: false });
  }

  update(id: Id, changes: Patch<User>): Promise<User> {
    return this.transactions.run(async () => {
      const before = found(await this.byId(id));
      const patch = { ...proofsLostBy(changes, before), ...changes };
      const user = patched(before, patch);
      if (patch.email || patch.phoneNumber) await this.requireUnusedContacts(user);
      await this.users.updateOne({ _id: id }, toUpdate({ ...patch, ...derivedFrom(user) }));
      const shared = definedOnly({ role: patch.role, isBlocked: patch.isBlocked });
      if (Object.keys(shared).length > 0)
        await this.users.updateMany({ accountId: id, ...PRESENT_COLLEAGUES }, shared);
      if (!user.teamRole && displayNameOf(user) !== displayNameOf(before)) await this.hooks.run(OnRename, id);
      if (!user.teamRole && faceOf(user) !== faceOf(before)) await this.hooks.run(OnNewFace, id);
      return user;
    });
  }

  /**
   * Answers the owner, for a transaction that adds to the team or the keys. The write makes it
   * conflict with a rival one, and with blocking or closing the account.
   */
  async lockAccount(accountId: Id): Promise<User> {
    const owner = found(await this.users.findByIdAndUpdate(accountId, { $inc: { teamVersion: 1 } }).lean());
    if (owner.isBlocked) throw new Refusal('account_blocked');
    return owner;
  }

  /** Names what stays, so that a detail that is added later goes by default. */
  async anonymise(
    { _id, accountId, role, teamRole, lang, consentVersion, consentAt, created_at }: User,
    nameLeft: Pick<User, 'firstName' | 'lastName'> = { firstName: CLOSED_ACCOUNT_NAME },
  ): Promise<void> {
    const nobody = {
      role,
      lang,
      ...nameLeft,
      email: `${_id.toHexString()}@closed.invalid`,
      passwordHash: ERASED,
      isIndependent: true,
    };
    await this.users.replaceOne(
      { _id },
      {
        ...nobody,
        ...derivedFrom(nobody),
        ...definedOnly({ accountId, teamRole, consentVersion, consentAt, created_at }),
        isBlocked: true,
        mustResetPassword: false,
        isContracted: false,
        closedAt: this.clock.now(),
      },
    );
  }

  byId(id: Id): Promise<User | null> {
    return this.users.findById(id).lean();
  }

  /** Reads nothing for an owner. */
  async ownerOf(user: User): Promise<User> {
    return user.teamRole ? found(await this.byId(user.accountId)) : user;
  }

  /** Newest first within an account. */
  colleaguesOf(accountIds: Id[], { withRemoved = false } = {}): Promise<Colleague[]> {
    const colleagues = withRemoved ? { teamRole: { $exists: true } } : PRESENT_COLLEAGUES;
    return this.users
      .find({ accountId: { $in: accountIds }, ...colleagues })
      .sort({ accountId: 1, ...NEWEST_FIRST })
      .lean<Colleague[]>();
  }

  byEmail(email: string): Promise<User | null> {
    return this.users.findOne({ email, closedAt: { $exists: false } }).lean();
  }

  byPhone(phoneNumber: string): Promise<User | null> {
    return this.users.findOne({ phoneNumber }).lean();
  }

  /** Those of these users who have a verified number, or are among `others`. */
  withPhoneOrAmong(userIds: Id[], others: Id[]): Promise<User[]> {
    const reachable = [{ phoneVerifiedAt: { $exists: true } }, { _id: { $in: others } }];
    return this.users.find({ _id: { $in: userIds }, $or: reachable }).lean();
  }

  /** For an `accountId` that an admin has typed, and whose money is about to move. */
  async requireAccount(accountId: Id, side: Side): Promise<void> {
    const [account, unknown] = [await this.byId(accountId), Refusal.at('accountId', `unknown_${side}`)];
    if (!account || account.teamRole || account.closedAt || !mayEnter(account.role, side)) throw unknown;
    await this.transactions.run(() => this.latches.requireOpen(accountId, unknown));
  }

  /** A blocked carrier cannot sign in, so a deal with it could be neither carried out nor given back. */
  async requireReachable(carrierId: Id): Promise<void> {
    if ((await this.parties([carrierId])).get(carrierId).isBlocked) throw new Refusal('carrier_unavailable');
  }

  wantingEmail(userIds: Id[], topic: Topic): Promise<Id[]> {
    const choice = isOnUnlessChosen('email', topic) ? { $ne: false } : true;
    return this.users.distinct('_id', { _id: { $in: userIds }, [`emailChoices.${topic}`]: choice });
  }

  /** Those who serve at a desk, which by default is all of them. */
  adminIds(desk: AdminDuty = 'support'): Promise<Id[]> {
    const serving = desk !== 'support' && { adminDuty: { $in: [null, 'all' as const, desk] } };
    return this.users.distinct('_id', { role: 'admin', isBlocked: false, ...serving });
  }

  async isEmpty(): Promise<boolean> {
    return !(await this.users.exists({}));
  }

  /** `actor` spares reading its own account again. */
  parties(accountIds: (Id | undefined)[], actor?: Actor): Promise<Parties> {
    return this.directory.parties(
      accountIds.filter((id) => id !== undefined),
      actor,
    );
  }

  async nameOf(accountId: Id): Promise<string> {
    return (await this.parties([accountId])).name(accountId);
  }

  /** Those of these carriers that drive to all of these countries. */
  serving(carrierIds: Id[], countries: ForeignCountry[]): Promise<Id[]> {
    if (countries.length === 0) return Promise.resolve(carrierIds);
    return this.users.distinct('_id', { _id: { $in: carrierIds }, countriesServed: { $all: countries } });
  }

  /** Those of these ids that are open carriers' accounts. */
  carriersAmong(ids: Id[]): Promise<Id[]> {
    return this.users.distinct('_id', { ...CARRIERS, _id: { $in: ids }, closedAt: { $exists: false } });
  }

  verifiedAmong(carrierIds: Id[]): Promise<Id[]> {
    return this.users.distinct('_id', { _id: { $in: carrierIds }, isVerified: true });
  }

  async markNamed(carrierIds: Id[]): Promise<void> {
    await this.users.updateMany({ _id: { $in: carrierIds }, hasBeenNamed: null }, { hasBeenNamed: true });
  }

  /** By the name that clients see, and never by an address or a phone number, which are not theirs to probe. */
  carriersNamed(query: string, limit: number): Promise<Party[]> {
    const inName = queryWordsOf(query).map((word) => new RegExp(word));
    return this.users
      .find({ ...accountsIn('carrier'), searchWords: matchingWords(query), sortName: { $all: inName } })
      .select(PARTY_FIELDS)
      .sort({ sortName: 1 })
      .limit(limit)
      .lean<Party[]>();
  }

  countIn(area: Area): Promise<number> {
    return this.users.countDocuments(accountsIn(area));
  }

  /** The accounts that could enter an area at `moment`, a batch at a time. */
  async *accountsAt(moment: Date, area: Area): AsyncGenerator<Id[]> {
    const members = { ...accountsIn(area), created_at: { $lte: moment } };
    for (let last: Id | undefined; ;) {
      const batch = await this.users
        .find({ ...members, ...(last && { _id: { $gt: last } }) })
        .sort({ _id: 1 })
        .limit(BATCH_SIZE)
        .select('accountId')
        .lean();
      if (batch.length === 0) return;
      yield batch.map((user) => user.accountId);
      last = batch.at(-1)?._id;
    }
  }

  private create(details: NewOwner & Pick<User, '_id' | 'accountId'>): Promise<User> {
    return this.transactions.run(async () => {
      const user: User = {
        ...details,
        isBlocked: false,
        mustResetPassword: false,
        isContracted: false,
        ...derivedFrom(details),
        created_at: this.clock.now(),
      };
      await this.requireUnusedContacts(user);
      await this.users.create(user);
      return user;
    });
  }

  // A rival transaction meets the unique index, runs again, and is then told its reason here.
  private async requireUnusedContacts({ _id, email, phoneNumber }: User): Promise<void> {
    const taken: FieldErrors = {};
    if (email && (await this.users.exists({ email, _id: { $ne: _id } }))) taken.email = 'email_exist';
    if (phoneNumber && (await this.users.exists({ phoneNumber, _id: { $ne: _id } })))
      taken.phoneNumber = 'phone_exist';
    Refusal.throwIfAny(taken);
  }
}
