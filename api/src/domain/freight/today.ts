/** How a live load stands, the most pressing first. */
export const STANDINGS = [
  'late',
  'stopped',
  'at_risk',
  'waiting',
  'unassigned',
  'uncovered',
  'moving',
  'booked',
] as const;
export type Standing = (typeof STANDINGS)[number];

export const TODAY_GROUPS = ['late', 'waiting', 'unassigned', 'moving', 'booked'] as const;
export type TodayGroup = (typeof TODAY_GROUPS)[number];

export const GROUP_OF: Record<Standing, TodayGroup> = {
  late: 'late',
  stopped: 'late',
  at_risk: 'late',
  waiting: 'waiting',
  unassigned: 'unassigned',
  uncovered: 'unassigned',
  moving: 'moving',
  booked: 'booked',
};

/** Those with the earliest pickups. */
export const MOST_LIVE_LOADS = 1_000;
