export const LEDGER_ERROR_STATUS = {
  unknown_client: 404,
  unknown_carrier: 404,
  credit_insufficient: 409,
  account_overdue: 409,
  bank_reference_exist: 409,
  refund_above_credit: 409,
  approval_required: 409,
} as const;
