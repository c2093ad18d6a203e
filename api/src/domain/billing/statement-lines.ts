/** A `known` line had been recorded by hand before. The names here are stored, so they never change. */
export const LINE_STATUSES = ['waiting', 'credited', 'known', 'ignored', 'card_settlement'] as const;
export type LineStatus = (typeof LINE_STATUSES)[number];

/** Why a line waits for a person. */
export const LINE_DOUBTS = [
  'no_match',
  'no_reference',
  'maybe_debit',
  'common_reference',
  'reference_used',
  'amount_differs',
  'several_clients',
  'maybe_credited',
  'account_unavailable',
  'needs_approval',
] as const;
export type LineDoubt = (typeof LINE_DOUBTS)[number];

/** What an import says of a row. A `repeated` one came with an earlier statement. */
export const LINE_OUTCOMES = ['credited', 'known', 'waiting', 'repeated', 'refused'] as const;
export type LineOutcome = (typeof LINE_OUTCOMES)[number];

/** Each takes a transaction, and all are done within the call. */
export const MAX_STATEMENT_CREDITS = 1_000;
