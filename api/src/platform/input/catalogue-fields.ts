import { BORDER_POSTS } from '../../domain/core/catalogues/countries.js';
import { findPlace, findPlaceAnywhere } from '../../domain/core/catalogues/places.js';
import { findTruckType } from '../../domain/core/catalogues/truck-types.js';
import { accept, refuse } from '../../domain/core/input/reading.js';
import type { ErrorKey } from '../../domain/errors.js';
import { Field, type FieldOptions } from './field.js';
import { fromText } from './fields.js';

function CodeField(
  find: (text: string) => { code: string } | undefined,
  unknown: ErrorKey,
  options: FieldOptions,
): PropertyDecorator {
  const read = fromText(unknown, (text) => {
    const entry = find(text);
    return entry ? accept(entry.code) : refuse(unknown);
  });
  return Field({ ...options, read, schema: { type: String } });
}

export function PlaceField(options: FieldOptions = {}): PropertyDecorator {
  const description = 'A place from the catalogue, by its code or its name in either script.';
  return CodeField(findPlace, 'unknown_place', { description, ...options });
}

export function GulfPlaceField(options: FieldOptions = {}): PropertyDecorator {
  const description =
    'A place from the catalogue, in Oman or abroad, by its code or its name in either script.';
  return CodeField(findPlaceAnywhere, 'unknown_place', { description, ...options });
}

export function BorderPostField(options: FieldOptions = {}): PropertyDecorator {
  const findPost = (text: string): { code: string } | undefined =>
    [text, `${text} border`, `منفذ ${text}`]
      .map(findPlace)
      .find((place) => BORDER_POSTS.some((post) => post === place?.code));
  return CodeField(findPost, 'unknown_place', options);
}

export function TruckTypeField(options: FieldOptions = {}): PropertyDecorator {
  const description = 'A truck type from the catalogue, by its code or its name in either script.';
  return CodeField(findTruckType, 'unknown_truck_type', { description, ...options });
}
