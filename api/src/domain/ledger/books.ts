/** What an entry of the ledger can be for. The names are stored, so they never change. */
export const ENTRY_KINDS = [
  'receipt',
  'refund',
  'freight',
  'cancellation_fee',
  'contract_fee',
  'credit_note',
  'adjustment',
  'payout',
  'payout_paid',
  'payout_failed',
  'extra',
  'card_settlement',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** The kinds that stand on a bill. The others pay bills. */
export const BILLED_KINDS: readonly EntryKind[] = [
  'freight',
  'cancellation_fee',
  'contract_fee',
  'credit_note',
  'adjustment',
  'extra',
];

export const BOOKS = [
  'bank',
  'card_clearing',
  'client',
  'carrier',
  'payout_pending',
  'commission',
  'vat',
  'adjustments',
] as const;
export type Book = (typeof BOOKS)[number];
