/** What one admin can ask a second to carry out. The names here are stored, so they never change. */
export const APPROVAL_KINDS = [
  'receipt',
  'refund',
  'adjustment',
  'credit_note',
  'top_up',
  'statement_line',
  'payout_run',
  'credit_limit',
] as const;
export type ApprovalKind = (typeof APPROVAL_KINDS)[number];

export const APPROVAL_STATUSES = ['pending', 'approved', 'declined', 'withdrawn'] as const;
export type ApprovalStatus = (typeof APPROVAL_STATUSES)[number];
