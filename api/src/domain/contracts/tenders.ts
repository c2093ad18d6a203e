/** These names are stored, so they never change. A second round is `open` again. */
export const TENDER_STATUSES = ['draft', 'open', 'closed', 'awarded', 'cancelled'] as const;
export type TenderStatus = (typeof TENDER_STATUSES)[number];

export const TENDER_ACTIONS = [
  'edit',
  'delete',
  'publish',
  'amend',
  'bid',
  'withdraw_bid',
  'close',
  'second_round',
  'award',
  'cancel',
] as const;
export type TenderAction = (typeof TENDER_ACTIONS)[number];

export const LONGEST_BIDDING_DAYS = 365;
