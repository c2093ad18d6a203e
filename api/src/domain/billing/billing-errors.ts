export const BILLING_ERROR_STATUS = {
  credit_note_above_invoice: 409,
  not_a_freight_invoice: 409,
  already_decided: 409,
  nothing_to_pay: 409,
  too_many_top_ups: 409,
  archive_too_large: 400,
} as const;
