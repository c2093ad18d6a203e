import { CodeField } from '../../../platform/input/code-fields.js';
import { SecretField } from '../../../platform/input/fields.js';

export class CloseAccountInput {
  @SecretField({ optional: true, description: 'Required of whoever has a password.' })
  currentPassword?: string;
  @CodeField({ optional: true, description: 'Required of whoever has none.' }) code?: string;
}
