import { ECDH } from 'node:crypto';
import { type ChannelName, CHANNELS } from '../../../domain/core/channels.js';
import { accept, refuse } from '../../../domain/core/input/reading.js';
import { Field } from '../../../platform/input/field.js';
import { CodeField, EndpointField } from '../../../platform/input/code-fields.js';
import { ChoiceField, FlagField, fromText, SecretField } from '../../../platform/input/fields.js';
import { EmailPreferencesInput } from './profile.inputs.js';

/** Those of Microsoft's service are several times as long as a webhook's may be. */
const ENDPOINT_LENGTH = 2_000;

function KeyField(description: string, isSound: (bytes: Buffer) => boolean): PropertyDecorator {
  const read = fromText('invalid_text', (text) => {
    const bytes = Buffer.from(text, 'base64url');
    return isSound(bytes) ? accept(bytes.toString('base64url')) : refuse('invalid_text');
  });
  return Field({ description, read, schema: { type: String } });
}

function isPointOfCurve(bytes: Buffer): boolean {
  try {
    return bytes.length === 65 && bytes.equals(ECDH.convertKey(bytes, 'prime256v1') as Buffer);
  } catch {
    return false;
  }
}

export class VerifyPhoneInput {
  @CodeField({ description: 'From `request-code`, for the number on the profile.' }) code!: string;
  @SecretField() currentPassword!: string;
}

/** A topic that is left out stays as it is. */
export class ChannelChoiceInput extends EmailPreferencesInput {
  @ChoiceField(CHANNELS) channel!: ChannelName;
  @FlagField({ optional: true, description: 'Opens a channel that was refused or opted out of.' })
  resume?: boolean;
}

/** A browser's `PushSubscription`. */
export class PushDeviceInput {
  @EndpointField({ example: 'https://push.example.com/abc', maxLength: ENDPOINT_LENGTH }) endpoint!: string;
  @KeyField('Its public key, in base64url.', isPointOfCurve) p256dh!: string;
  @KeyField('Its secret of 16 bytes, in base64url.', (bytes) => bytes.length === 16) auth!: string;
}
