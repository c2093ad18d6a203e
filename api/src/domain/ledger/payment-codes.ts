import { toLatinDigits } from '../core/input/text.js';

const CODE = /(?<![a-z\d])LB[ -]?((?:\d[ -]?){8}\d)(?!\d)/gi;
/** Coprime to ten, so that each serial gets its own seven digits, and neighbours do not look alike. */
const SPREAD = 3_541_129;

/** As in an IBAN, so that a mistyped digit or a swapped pair is nobody's code. */
function withCheckDigits(digits: string): string {
  return `LB${digits}${String(98 - ((Number(digits) * 100) % 97)).padStart(2, '0')}`;
}

/** What a client writes in a transfer's description, such as LB354112954. */
export function paymentCodeOf(serial: number): string {
  return withCheckDigits(String((serial * SPREAD) % 10_000_000).padStart(7, '0'));
}

/** The sound codes in a text, each once. */
export function paymentCodesIn(text: string): string[] {
  const codes = [...toLatinDigits(text).matchAll(CODE)].map(
    ([, digits = '']) => `LB${digits.replace(/\D/g, '')}`,
  );
  return [...new Set(codes)].filter((code) => code === withCheckDigits(code.slice(2, -2)));
}
