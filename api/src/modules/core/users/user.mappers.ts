import { undiallableFlagOf } from '../../../domain/core/input/dialling.js';
import { toRials } from '../../../domain/core/money.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { displayNameOf, personNameOf, type User } from './user.schema.js';
import type { ContactView, PartyView, UserView } from './user.views.js';

export function actorOf({ _id, accountId, role, teamRole, adminDuty, lang }: User): Actor {
  return { userId: _id, accountId, role, seat: teamRole ?? 'owner', ...(adminDuty && { adminDuty }), lang };
}

/** A closed account's stored address only keeps the unique index content. */
export function emailOf({ email = '', closedAt }: Pick<User, 'email' | 'closedAt'>): string {
  return closedAt ? '' : email;
}

export function toUserView(user: User, owner: User, creditBaisa: number): UserView {
  return {
    _id: user._id.toHexString(),
    accountId: user.accountId.toHexString(),
    accountName: displayNameOf(owner),
    role: user.role,
    teamRole: user.teamRole ?? 'owner',
    adminDuty: user.role === 'admin' ? (user.adminDuty ?? 'all') : undefined,
    hasSecondFactor: user.hasSecondFactor ?? false,
    email: emailOf(user),
    isEmailVerified: user.emailVerifiedAt !== undefined,
    hasPassword: user.passwordHash !== undefined,
    phoneNumber: user.phoneNumber,
    isPhoneVerified: user.phoneVerifiedAt !== undefined,
    isPhoneUndiallable: undiallableFlagOf(user.phoneNumber),
    firstName: user.firstName,
    lastName: user.lastName,
    picture: user.picture,
    lang: user.lang,
    isIndependent: owner.isIndependent,
    companyName: owner.companyName,
    companyLocation: owner.companyLocation,
    crNumber: owner.crNumber,
    working: owner.working,
    isContracted: owner.isContracted,
    address: owner.address,
    postalAddress: owner.postalAddress,
    vatNumber: owner.vatNumber,
    iban: owner.iban,
    payoutsHeldUntil: owner.payoutsHeldUntil,
    isVerified: owner.isVerified ?? false,
    letsLubanAct: owner.letsLubanAct ?? false,
    countriesServed: owner.countriesServed,
    defaultAudience: owner.defaultAudience,
    credit: toRials(creditBaisa),
    isBlocked: user.isBlocked,
    mustResetPassword: user.mustResetPassword,
    consentVersion: user.consentVersion,
    consentAt: user.consentAt,
    closedAt: user.closedAt,
    created_at: user.created_at,
  };
}

export const PARTY_FIELDS = [
  'picture',
  'companyName',
  'firstName',
  'lastName',
  'email',
  'phoneNumber',
  'companyLocation',
  'address',
  'crNumber',
  'vatNumber',
  'isVerified',
  'countriesServed',
  'defaultAudience',
  'hasBeenNamed',
  'isBlocked',
  'closedAt',
] as const;
export type Party = Pick<User, '_id' | (typeof PARTY_FIELDS)[number]>;

/** The accounts that a page of records names, loaded together. */
export class Parties {
  private readonly byId: Map<string, Party>;

  constructor(parties: Party[]) {
    this.byId = new Map(parties.map((party) => [party._id.toHexString(), party]));
  }

  name(id: Id): string {
    return displayNameOf(this.get(id));
  }

  /** Who acted for an account, unless that would only repeat the account's name. */
  personName(userId: Id, accountId: Id): string | undefined {
    const name = personNameOf(this.get(userId));
    return name && name !== this.name(accountId) ? name : undefined;
  }

  view(id: Id): PartyView {
    const { picture = null, companyName = null, firstName = null, lastName = null } = this.get(id);
    return { _id: id.toHexString(), picture, companyName, firstName, lastName };
  }

  contact(id: Id): ContactView {
    const party = this.get(id);
    return { email: emailOf(party), phoneNumber: party.phoneNumber, companyLocation: party.companyLocation };
  }

  get(id: Id): Party {
    const party = this.byId.get(id.toHexString());
    if (!party) throw new Error(`The account ${id.toHexString()} was not loaded`);
    return party;
  }
}

/** As a document names it. */
export function accountAsParty(
  account: Party,
): { name: string } & Pick<Party, 'address' | 'vatNumber' | 'crNumber'> {
  const { address = account.companyLocation, vatNumber, crNumber } = account;
  return { name: displayNameOf(account), address, vatNumber, crNumber };
}
