import { Matches } from 'class-validator';
import { accept, refuse } from '../../domain/core/input/reading.js';
import { cleanLine, toLatinDigits } from '../../domain/core/input/text.js';
import { failsWith, Field, type FieldOptions } from './field.js';
import { fromNumberOrText, tidied } from './fields.js';
import { ListField } from './list-field.js';

const readWeekday = fromNumberOrText('invalid_choice', (text) =>
  /^[0-6]$/.test(text) ? accept(Number(text)) : refuse('invalid_choice'),
);

export function WeekdaysField(): PropertyDecorator {
  return ListField({ readItem: readWeekday, item: Number, max: 7, description: '0 is Sunday.' });
}

export function TimeField(options: FieldOptions = {}): PropertyDecorator {
  return Field({
    description: 'In Muscat.',
    ...options,
    read: tidied((typed) => toLatinDigits(cleanLine(typed)).padStart(5, '0')),
    constraints: [Matches(/^([01]\d|2[0-3]):[0-5]\d$/, failsWith('invalid_time'))],
    schema: { type: String, example: '06:30' },
  });
}
