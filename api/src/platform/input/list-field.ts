import type { Type } from '@nestjs/common';
import { ArrayNotEmpty, ValidateNested } from 'class-validator';
import { accept, type Reading, refuse } from '../../domain/core/input/reading.js';
import { failsWith, Field, type FieldOptions } from './field.js';
import { nested, valueOf } from './read-input.js';

interface ListOptions extends FieldOptions {
  max: number;
  /** How to document one item. */
  item: Type;
  readItem?: (sent: unknown) => Reading<unknown>;
  /** With `each`, for the items. */
  constraints?: PropertyDecorator[];
}

/** A JSON array. A form repeats the field instead, or sends it once for one item. */
export function ListField({
  readItem = accept,
  constraints = [],
  max,
  ...options
}: ListOptions): PropertyDecorator {
  const read = (sent: unknown): Reading<unknown[]> => {
    const items = [sent].flat();
    // Before any is read, so that a long list costs nothing.
    return items.length > max
      ? refuse('too_many_items')
      : accept(items.map((item) => valueOf(readItem(item))));
  };
  return Field({
    ...options,
    read,
    constraints: [...(options.optional ? [] : [ArrayNotEmpty(failsWith('required'))]), ...constraints],
    schema: { type: [options.item], maxItems: max },
  });
}

export function InputListField(
  item: Type<object>,
  options: FieldOptions & { max: number },
): PropertyDecorator {
  return ListField({
    ...options,
    item,
    readItem: nested(item),
    constraints: [ValidateNested({ each: true })],
  });
}

export function ChoiceListField(choices: readonly string[], options: FieldOptions): PropertyDecorator {
  const readItem = (sent: unknown): Reading<unknown> =>
    choices.some((choice) => choice === sent) ? accept(sent) : refuse('invalid_choice');
  const description = `${options.description ?? ''} Any of: ${choices.join(', ')}.`.trim();
  return ListField({ ...options, description, item: String, readItem, max: choices.length });
}
