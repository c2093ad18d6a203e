import { expect, it } from '@jest/globals';
import { kmBetween } from './distance.js';
import { PLACES_ABROAD } from './places-abroad.js';
import { knownPlace, PLACES } from './places.js';
import { kmLeftOf, pathThrough } from './road-paths.js';
import type { Point } from './roads.js';
import { straightLineKm } from './straight-line.js';

const at = (code: string): Point => ({ lat: knownPlace(code).lat, lon: knownPlace(code).lon });

function lengthOf(path: Point[]): number {
  return path.reduce((sum, point, index) => sum + straightLineKm(path[index - 1] ?? point, point), 0);
}

it('goes to Salalah by the desert road, and to Dubai by the post that is named', () => {
  expect(pathThrough(['muscat', 'salalah'])).toEqual(
    expect.arrayContaining(['adam', 'haima', 'thumrait'].map(at)),
  );
  expect(pathThrough(['sohar', 'dubai'])).toContainEqual(at('al-wajajah-border'));
  expect(pathThrough(['dubai', 'sohar'], 'hafeet-border')).toContainEqual(at('hafeet-border'));
});

it('joins every place to Sohar by a way as long as its distance, less the winding', () => {
  for (const { code } of [...PLACES, ...PLACES_ABROAD]) {
    const [path, km] = [pathThrough([code, 'sohar']), kmBetween(code, 'sohar')];
    const isAsLong = lengthOf(path) <= km + 2 && lengthOf(path) >= km / 1.6 - 2;
    expect([code, path[0], path.at(-1), isAsLong]).toEqual([code, at(code), at('sohar'), true]);
  }
});

it('counts down along the way, and adds the way back for a truck that has left it', () => {
  const left = (point: Point): number => kmLeftOf('muscat', 'salalah', point);
  expect(left(at('muscat'))).toBe(kmBetween('muscat', 'salalah'));
  expect(Math.abs(left(at('haima')) - kmBetween('haima', 'salalah'))).toBeLessThan(15);
  expect(left(at('salalah'))).toBe(0);
  expect(left(at('duqm'))).toBeGreaterThan(left(at('haima')) + 100);
});
