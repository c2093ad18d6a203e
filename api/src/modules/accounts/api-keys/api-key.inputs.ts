import type { DayOrInstant } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { KEY_SCOPES, type KeyScope } from '../../../domain/accounts/teams.js';
import { ChoiceField, DayOrInstantField, FlagField, TextField } from '../../../platform/input/fields.js';

export class CreateApiKeyInput {
  @TextField({ maxLength: LIMITS.keyNameLength, description: 'Timelines show it beside what the key did.' })
  name!: string;

  @ChoiceField(KEY_SCOPES, { optional: true, description: '`read_write` by default.' })
  scope?: KeyScope;

  @DayOrInstantField({
    optional: true,
    description: 'A day is good to its end. By default the key never expires.',
  })
  expiresAt?: DayOrInstant;
}

export class RevokeApiKeyInput {
  @FlagField({
    optional: true,
    description: 'Also turn off the webhooks that this key added, or last gave an address.',
  })
  stopWebhooks?: boolean;
}
