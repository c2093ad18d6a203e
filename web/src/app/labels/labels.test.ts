import { expect, it } from '@jest/globals';
import { TIMELINE_EVENTS } from '@domain/core/timeline';
import { isErrorKey } from '@domain/error-status';
import { EVERY_LABEL } from './every-label';

function flatten(tree: object, prefix = ''): [key: string, text: string][] {
  return Object.entries(tree).flatMap(([key, value]: [string, unknown]) =>
    typeof value === 'string'
      ? [[prefix + key, value] as [string, string]]
      : flatten(value as object, `${prefix}${key}.`),
  );
}

const en = EVERY_LABEL.en.flatMap((tree) => flatten(tree));
const ar = EVERY_LABEL.ar.flatMap((tree) => flatten(tree));

function shapeOf(text: string, pluralForms: number): object {
  return { placeholders: [...new Set(text.match(/%\{\w+\}/g))].sort(), pluralForms };
}

it('gives each Arabic label the placeholders of the English one, and each plural six forms', () => {
  const expected = en.map(([key, text]) => [key, shapeOf(text, text.includes('||||') ? 6 : 1)] as const);
  const actual = ar.map(([key, text]) => [key, shapeOf(text, text.split('||||').length)] as const);
  expect(new Map(actual)).toEqual(new Map(expected));
});

it('leaves no Arabic label in English', () => {
  expect(ar.filter(([, text]) => !/\p{Script=Arabic}|^«%\{\w+\}»$/u.test(text))).toEqual([]);
});

it('lets no feature overwrite the label of another', () => {
  const keys = en.map(([key]) => key);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

it('keeps no label for a refusal or a timeline event that has gone', () => {
  const namesIn = (group: string) =>
    en.filter(([key]) => key.startsWith(group)).map(([key]) => key.slice(group.length));
  expect(namesIn('errors.').filter((name) => !isErrorKey(name))).toEqual([]);
  expect(namesIn('timeline.').sort()).toEqual(TIMELINE_EVENTS.toSorted());
});
