import { WIDE_AUDIENCES, type WideAudience } from '../../../domain/core/audiences.js';
import { accept, type Reading, refuse } from '../../../domain/core/input/reading.js';
import { LIMITS } from '../../../domain/core/limits.js';
import type { ErrorKey } from '../../../domain/errors.js';
import type { Id } from '../../../platform/database/ids.js';
import { Field } from '../../../platform/input/field.js';
import { InstantField, readId } from '../../../platform/input/fields.js';

/** A wide audience, or the ids of named carriers. */
export type ChosenAudience = WideAudience | Id[];

export interface AudienceChoice {
  audience?: ChosenAudience | null;
  opensToMarketAt?: Date | null;
}

export const AUDIENCE_SCHEMA = [
  { type: 'string', enum: [...WIDE_AUDIENCES] },
  { type: 'array', items: { type: 'string' }, maxItems: LIMITS.namedCarriers },
];

/** A form repeats the field for each carrier, so one carrier comes as bare text. */
function readAudience(sent: unknown): Reading<ChosenAudience> {
  const wide = WIDE_AUDIENCES.find((each) => each === sent);
  if (wide) return accept(wide);
  const items = [...new Set([sent].flat())];
  if (items.length === 0) return refuse('required');
  if (items.length > LIMITS.namedCarriers) return refuse('too_many_items');
  const ids = items.map(readId).flatMap((id) => (id.ok ? id.value : []));
  return ids.length === items.length ? accept(ids) : refuse('invalid_choice');
}

export function AudienceField(): PropertyDecorator {
  return Field({
    optional: true,
    description:
      "Who sees it: the `market`, `verified` carriers, my approved ones (`network`), or a list of carriers' ids. By default the account's choice, which is at first the market.",
    read: readAudience,
    schema: { type: Object, oneOf: AUDIENCE_SCHEMA, example: 'market' },
  });
}

export function OpensToMarketField(): PropertyDecorator {
  return InstantField({
    optional: true,
    description: 'For a narrower audience: when the whole market may see it too, if it is still open.',
  });
}

export const AUDIENCE_REFUSALS: ErrorKey[] = [
  'unknown_carrier',
  'already_on_market',
  'opens_too_late',
  'date_in_past',
];
