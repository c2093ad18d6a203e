import type { AdminDuty } from '../../../domain/accounts/admin-duties.js';
import type { TeamRole } from '../../../domain/accounts/teams.js';
import type { WideAudience } from '../../../domain/core/audiences.js';
import type { Language } from '../../../domain/core/language.js';
import type { Role } from '../../../domain/core/roles.js';

export class PostalAddressView {
  line1!: string;
  line2!: string;
  line3!: string;
  city!: string;
  postcode!: string;
}

/** A person, with the company, terms and credit of the account that they act for. */
export class UserView {
  _id!: string;
  /** The `clientId` or `carrierId` of this user's records. */
  accountId!: string;
  /** The company's name, or an independent owner's. */
  accountName!: string;
  role!: Role;
  teamRole!: TeamRole;
  /** Of an admin. */
  adminDuty?: AdminDuty;
  /** Signing in then needs a code from an authenticator app. */
  hasSecondFactor!: boolean;
  /** Empty for somebody who registered by phone. */
  email!: string;
  isEmailVerified!: boolean;
  /** Without one, a code stands wherever `currentPassword` is asked for. */
  hasPassword!: boolean;
  phoneNumber?: string;
  /** Only a verified number signs in, and gets messages. */
  isPhoneVerified!: boolean;
  /** Present when no country has such a number, so that it should be corrected. */
  isPhoneUndiallable?: boolean;
  firstName?: string;
  lastName?: string;
  /** A public path: open `/uploads{picture}`. */
  picture?: string;
  lang!: Language;
  isIndependent!: boolean;
  companyName?: string;
  companyLocation?: string;
  crNumber?: string;
  /** The client's business sector. */
  working?: string;
  /** For invoices. */
  address?: string;
  /** For e-invoices. */
  postalAddress?: PostalAddressView;
  vatNumber?: string;
  iban?: string;
  /** Two days after the last change of the IBAN or the number, on an account whose number is verified. */
  payoutsHeldUntil?: Date;
  /** An admin has checked this carrier. */
  isVerified!: boolean;
  /** Luban's operations may post, accept and record steps for the account without giving a reason. */
  letsLubanAct!: boolean;
  /** The countries besides Oman to which a carrier drives, as ISO codes. */
  countriesServed?: string[];
  /** Who sees what this client posts without naming an audience. Absent for the market. */
  defaultAudience?: WideAudience;
  /** Whether the account has monthly terms. It has nothing to do with winning a contract. */
  isContracted!: boolean;
  /** OMR: the balance less open holds. */
  credit!: number;
  isBlocked!: boolean;
  mustResetPassword!: boolean;
  /** The version of the terms and the privacy policy that was accepted at registration. */
  consentVersion?: string;
  consentAt?: Date;
  /** Set on an account that its owner has closed. */
  closedAt?: Date;
  created_at!: Date;
}

/** An account as the other side of a deal sees it. */
export class PartyView {
  _id!: string;
  picture!: string | null;
  companyName!: string | null;
  firstName!: string | null;
  lastName!: string | null;
}

/** Shown to the two parties once they have a deal. */
export class ContactView {
  /** Empty for a closed account, and for one that has only a phone. */
  email!: string;
  phoneNumber?: string;
  companyLocation?: string;
}
