import { expect, it } from '@jest/globals';
import { formatLocal } from '../../../shared/format/dates';
import { ar } from './ar';
import { en } from './en';
import { hi } from './hi';
import { ur } from './ur';

function placeholdersIn(tree: object, prefix = ''): string[] {
  return Object.entries(tree).flatMap(([key, value]: [string, unknown]) =>
    typeof value === 'string'
      ? (value.match(/%\{\w+\}/g) ?? []).map((name) => `${prefix}${key} ${name}`)
      : placeholdersIn(value as object, `${prefix}${key}.`),
  );
}

it.each(Object.entries({ ar, ur, hi }))(
  '%s has the placeholders of English, and Latin digits',
  (_, labels) => {
    expect(placeholdersIn(labels).sort()).toEqual(placeholdersIn(en).sort());
    expect(JSON.stringify(labels)).not.toMatch(/[^\P{Nd}0-9]/u);
  },
);

it.each([
  ['ur', '05 جنوری 2027 · 13:30 (قطر کا وقت)'],
  ['hi', '05 जनवरी 2027 · 13:30 (क़तर का समय)'],
] as const)('a time abroad is worded in %s', (language, expected) => {
  expect(formatLocal('2027-01-05T10:30:00Z', language, 'QA').normalize()).toBe(expected.normalize());
});
