import { expect, it } from '@jest/globals';
import { ar } from './ar';
import { en } from './en';

function flatten(tree: object, prefix = ''): [key: string, text: string][] {
  return Object.entries(tree).flatMap(([key, value]: [string, unknown]) =>
    typeof value === 'string'
      ? [[prefix + key, value] as [string, string]]
      : flatten(value as object, `${prefix}${key}.`),
  );
}

function shapeOf(text: string, pluralForms: number): object {
  return { placeholders: [...new Set(text.match(/%\{\w+\}/g))].sort(), pluralForms };
}

it('gives each Arabic label the placeholders of the English one, and each plural six forms', () => {
  const expected = flatten(en).map(
    ([key, text]) => [key, shapeOf(text, text.includes('||||') ? 6 : 1)] as const,
  );
  const actual = flatten(ar).map(([key, text]) => [key, shapeOf(text, text.split('||||').length)] as const);
  expect(new Map(actual)).toEqual(new Map(expected));
});

it('leaves no Arabic label in English', () => {
  expect(flatten(ar).filter(([, text]) => !/\p{Script=Arabic}|^«%\{\w+\}»$/u.test(text))).toEqual([]);
});
