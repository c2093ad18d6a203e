import { type DayOrInstant, isBefore } from '../core/calendar.js';
import { accept, type Reading, refuse } from '../core/input/reading.js';
import { cleanLine, toLatinDigits } from '../core/input/text.js';
import type { Stop } from './stops.js';

export const CONTAINER_SIZES = ['20ft', '40ft', '40ft_high_cube', '45ft'] as const;
export type ContainerSize = (typeof CONTAINER_SIZES)[number];

/** Each character's value is its place here. ISO 6346 passes over the multiples of 11. */
const VALUES = '0123456789A BCDEFGHIJK LMNOPQRSTU VWXYZ';

/** An owner's code, a serial number and a check digit, as ISO 6346 has them: CSQU3054383. */
export function readContainerNumber(typed: string): Reading<string> {
  const number = toLatinDigits(cleanLine(typed))
    .toUpperCase()
    .replace(/[\s./-]/g, '');
  if (!/^[A-Z]{3}[UJZ]\d{7}$/.test(number)) return refuse('invalid_container_number');
  const sum = Array.from(number.slice(0, 10)).reduce(
    (total, character, place) => total + VALUES.indexOf(character) * 2 ** place,
    0,
  );
  return (sum % 11) % 10 === Number(number[10]) ? accept(number) : refuse('wrong_check_digit');
}

/** Whether the empty return is planned for after the free time. */
export function isReturnLate(
  stops: readonly Pick<Stop, 'date' | 'isEmptyReturn'>[],
  freeUntil: DayOrInstant | undefined,
): boolean {
  const last = stops.at(-1);
  return last?.isEmptyReturn === true && freeUntil !== undefined && isBefore(freeUntil, last.date);
}
