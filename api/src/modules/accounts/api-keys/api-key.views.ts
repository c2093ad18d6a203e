import type { KeyScope } from '../../../domain/accounts/teams.js';

export class ApiKeyView {
  _id!: string;
  name!: string;
  scope!: KeyScope;
  /** The key's last characters, to tell it by. */
  lastFour!: string;
  /** It is refused from then on, and stays in the list until it is revoked. */
  expiresAt?: Date;
  /** To within a minute. Absent until the key is first used. */
  lastUsedAt?: Date;
  created_at!: Date;
}

export class NewApiKeyView extends ApiKeyView {
  /** Shown only here. Send it as `Authorization: Bearer …`. */
  key!: string;
}
