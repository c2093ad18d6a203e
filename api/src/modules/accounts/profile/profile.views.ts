export class DeviceView {
  _id!: string;
  /** As the device named itself. Absent for a program that is no browser. */
  browser?: string;
  system?: string;
  isMobile!: boolean;
  /** Whether this request came from it. */
  isCurrent!: boolean;
  /** To within ten minutes. */
  lastSeenAt!: Date;
  created_at!: Date;
}

/** Which topics are sent. What is about the account's security always is. */
export class EmailPreferencesView {
  /** Offers received, and offers rejected. */
  offers!: boolean;
  /** A trip booked, loaded, delivered, disputed or cancelled. */
  trips!: boolean;
  /** Signing, awards, and running contracts. */
  contracts!: boolean;
  /** Charges, earnings, transfers, bills and payouts. */
  money!: boolean;
  reminders!: boolean;
  /** Messages from the admins. */
  announcements!: boolean;
  messages!: boolean;
  /** For carriers: every new contract, and every load that fits. By e-mail, off by default. */
  market!: boolean;
  /** For admins: disputes, reported transfers and contact messages. */
  desk!: boolean;
}

export class SecondFactorSecretView {
  /** Base 32, for TOTP with SHA-1, six digits and 30 seconds. */
  secret!: string;
  /** The same as an `otpauth:` address, for a QR code. */
  uri!: string;
}

export class RecoveryCodesView {
  /** Each signs in once in place of the app's code. They are shown only here. */
  recoveryCodes!: string[];
}
