import { Max, Min } from 'class-validator';
import { isValidIBAN } from 'ibantools';
import { GULF_BOUNDS } from '../../domain/core/catalogues/countries.js';
import { compactCode, readPlate, readVatNumber } from '../../domain/core/input/identifiers.js';
import { accept, refuse } from '../../domain/core/input/reading.js';
import { cleanLine, toLatinDigits } from '../../domain/core/input/text.js';
import { LIMITS } from '../../domain/core/limits.js';
import type { ErrorKey } from '../../domain/errors.js';
import { readContainerNumber } from '../../domain/freight/containers.js';
import { failsWith, Field, type FieldOptions } from './field.js';
import { fromNumberOrText, fromText } from './fields.js';

export function PlateField(): PropertyDecorator {
  return Field({
    read: fromNumberOrText('invalid_plate', readPlate),
    schema: { type: String, example: '4821 AB' },
  });
}

export function VatNumberField(options: FieldOptions): PropertyDecorator {
  return Field({
    ...options,
    read: fromText('invalid_vat_number', readVatNumber),
    schema: { type: String, example: 'OM1100000001' },
  });
}

export function IbanField(options: FieldOptions): PropertyDecorator {
  const read = fromText('invalid_iban', (text) => {
    const iban = compactCode(text);
    return isValidIBAN(iban) ? accept(iban) : refuse('invalid_iban');
  });
  return Field({ ...options, read, schema: { type: String } });
}

function readUrl(
  protocols: RegExp,
  maxLength: number = LIMITS.urlLength,
): ReturnType<typeof fromText<string>> {
  return fromText('invalid_url', (text) => {
    const url = URL.parse(cleanLine(text));
    if (!url || !protocols.test(url.protocol) || url.username || url.password) return refuse('invalid_url');
    return url.href.length > maxLength ? refuse('text_too_long') : accept(url.href);
  });
}

export function HttpsUrlField(options: FieldOptions): PropertyDecorator {
  return Field({
    ...options,
    read: readUrl(/^https:$/),
    schema: { type: String, format: 'uri', pattern: '^https://' },
  });
}

/** An address that the server will call. */
export function EndpointField({
  example,
  maxLength,
}: {
  example: string;
  maxLength?: number;
}): PropertyDecorator {
  return Field({
    description: 'A public https address, unless the operator allows private ones.',
    read: readUrl(/^https?:$/, maxLength),
    schema: { type: String, format: 'uri', example },
  });
}

/** A latitude or longitude. Phones report more decimals than mean anything, so it is rounded to a metre. */
export function DegreesField(
  options: FieldOptions & { min: number; max: number; outside: ErrorKey },
): PropertyDecorator {
  const read = fromNumberOrText('invalid_number', (typed) => {
    const text = toLatinDigits(cleanLine(typed)).replace('٫', '.');
    return /^-?\d{1,3}(\.\d+)?$/.test(text)
      ? accept(Number(Number(text).toFixed(5)))
      : refuse('invalid_number');
  });
  const rule = failsWith(options.outside);
  return Field({
    ...options,
    read,
    constraints: [Min(options.min, rule), Max(options.max, rule)],
    schema: { type: Number, minimum: options.min, maximum: options.max },
  });
}

const PIN = { optional: true, outside: 'outside_oman', description: 'Half of a map pin.' } as const;

export function LatitudeField(options: FieldOptions = {}): PropertyDecorator {
  return DegreesField({ ...PIN, min: GULF_BOUNDS.south, max: GULF_BOUNDS.north, ...options });
}

export function LongitudeField(options: FieldOptions = {}): PropertyDecorator {
  return DegreesField({ ...PIN, min: GULF_BOUNDS.west, max: GULF_BOUNDS.east, ...options });
}

export function ContainerNumberField(): PropertyDecorator {
  return Field({
    optional: true,
    description: 'As ISO 6346 has it, with its check digit.',
    read: fromText('invalid_container_number', readContainerNumber),
    schema: { type: String, example: 'CSQU3054383' },
  });
}

/** A one-time code, as it may be typed or pasted: in Arabic digits, or in groups. */
export function CodeField(options: FieldOptions = {}): PropertyDecorator {
  const read = fromNumberOrText('invalid_text', (text) =>
    accept(toLatinDigits(cleanLine(text)).replace(/[ -]/g, '')),
  );
  return Field({ ...options, read, schema: { type: String, example: '123456' } });
}

export function ActivityCodeField(): PropertyDecorator {
  const read = fromNumberOrText('invalid_number', (text) => {
    const digits = toLatinDigits(cleanLine(text));
    return /^\d{6}$/.test(digits) ? accept(digits) : refuse('invalid_number');
  });
  return Field({ optional: true, read, schema: { type: String, example: '492301' } });
}
