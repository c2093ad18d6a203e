import { Prop } from '@nestjs/mongoose';
import type { AdminDuty } from '../../../domain/accounts/admin-duties.js';
import type { ColleagueRole } from '../../../domain/accounts/teams.js';
import type { WideAudience } from '../../../domain/core/audiences.js';
import type { ForeignCountry } from '../../../domain/core/catalogues/countries.js';
import type { PostalAddress } from '../../../domain/core/postal-address.js';
import type { Chosen } from '../../../domain/core/topics.js';
import type { Language } from '../../../domain/core/language.js';
import type { Role } from '../../../domain/core/roles.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** A person who can sign in. The first user of an account is its owner, and carries the account's details. */
@Stored('users')
export class User {
  _id!: Id;
  /** The owner's `_id`. */
  @IdProp() accountId!: Id;
  /** The account's. Colleagues carry a copy of it and of `isBlocked`, so that one read admits anybody. */
  @Prop({ type: String, required: true }) role!: Role;
  /** Absent on an owner. */
  @Prop({ type: String }) teamRole?: ColleagueRole;
  /** Of an admin. One without it has `all`. */
  @Prop({ type: String }) adminDuty?: AdminDuty;
  /** Whoever registered by phone has neither this nor a password, until they add them. */
  @Prop({ type: String }) email?: string;
  @Prop({ type: Date }) emailVerifiedAt?: Date;
  @Prop({ type: String }) phoneNumber?: string;
  @Prop({ type: Date }) phoneVerifiedAt?: Date;
  @Prop({ type: String }) passwordHash?: string;
  @Prop({ type: Boolean }) hasSecondFactor?: boolean;
  @Prop({ type: String, required: true }) lang!: Language;
  @Prop({ type: String }) firstName?: string;
  @Prop({ type: String }) lastName?: string;
  @Prop({ type: String }) picture?: string;
  @Prop({ type: Boolean, required: true }) isBlocked!: boolean;
  @Prop({ type: Boolean, required: true }) mustResetPassword!: boolean;
  @Prop({ type: Date }) lastSignInAt?: Date;
  /** Only what the user has chosen. */
  @Prop({ type: Object }) emailChoices?: Chosen['emailChoices'];
  @Prop({ type: Object }) channelChoices?: Chosen['channelChoices'];
  /** The terms and privacy policy that registering accepted. */
  @Prop({ type: String }) consentVersion?: string;
  @Prop({ type: Date }) consentAt?: Date;
  /** When the account was closed, or the colleague removed. */
  @Prop({ type: Date }) closedAt?: Date;

  @Prop({ type: Boolean, required: true }) isIndependent!: boolean;
  @Prop({ type: String }) companyName?: string;
  @Prop({ type: String }) companyLocation?: string;
  @Prop({ type: String }) crNumber?: string;
  /** The client's business sector. */
  @Prop({ type: String }) working?: string;
  @Prop({ type: String }) address?: string;
  @Prop({ type: Object }) postalAddress?: PostalAddress;
  @Prop({ type: String }) vatNumber?: string;
  @Prop({ type: String }) iban?: string;
  @Prop({ type: Date }) payoutsHeldUntil?: Date;
  /** After the number was changed without a code from the old one. */
  @Prop({ type: Date }) ibanLockedUntil?: Date;
  @Prop({ type: Boolean, required: true }) isContracted!: boolean;
  @Prop({ type: Boolean }) isVerified?: boolean;
  /** An admin took the verification away, so no paper gives it back. */
  @Prop({ type: Boolean }) isVerificationWithdrawn?: boolean;
  /** Operations may act for the account without giving a reason each time. */
  @Prop({ type: Boolean }) letsLubanAct?: boolean;
  /** Besides Oman. */
  @Prop({ type: [String], default: undefined }) countriesServed?: ForeignCountry[];
  /** Of what a client posts without naming one. Absent for the market. */
  @Prop({ type: String }) defaultAudience?: WideAudience;
  /** A client has once named this carrier in an audience. Those never named share one feed, and its total. */
  @Prop({ type: Boolean }) hasBeenNamed?: boolean;
  /** Counts changes to the team and the keys, which makes rival ones conflict. */
  @Prop({ type: Number }) teamVersion?: number;

  @Prop({ type: String, required: true }) sortName!: string;
  @Prop({ type: [String] }) searchWords!: string[];
  @Prop({ type: Date, required: true }) created_at!: Date;
}

export type Colleague = User & { teamRole: ColleagueRole };

/** The users that stand for an account, and so are clients, carriers or admins. */
export const OWNERS = { teamRole: { $exists: false } } as const;
export const PRESENT_COLLEAGUES = { teamRole: { $exists: true }, closedAt: { $exists: false } } as const;

/** A number that was only typed may be mistyped or someone else's, so it signs nobody in and is sent nothing. */
export function verifiedPhoneOf({ phoneNumber, phoneVerifiedAt }: User): string | undefined {
  return phoneVerifiedAt && phoneNumber;
}

/** The person's own name, which the owner of a company need not have given. */
export function personNameOf({ firstName, lastName }: Pick<User, 'firstName' | 'lastName'>): string {
  return displayNameOf({ firstName, lastName });
}

export function displayNameOf(
  user: Partial<Record<'companyName' | 'firstName' | 'lastName', string | null>>,
): string {
  return user.companyName ?? [user.firstName, user.lastName].filter(Boolean).join(' ');
}
