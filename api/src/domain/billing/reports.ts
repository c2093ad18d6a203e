export const SPEND_GROUPS = ['month', 'lane', 'carrier', 'costCentre'] as const;
export type SpendGroup = (typeof SPEND_GROUPS)[number];

export const EARNINGS_GROUPS = ['month', 'truck', 'client', 'lane'] as const;
export type EarningsGroup = (typeof EARNINGS_GROUPS)[number];

export const ON_TIME_GROUPS = ['carrier', 'lane', 'month'] as const;
export type OnTimeGroup = (typeof ON_TIME_GROUPS)[number];

export type ReportGroup = SpendGroup | EarningsGroup;
