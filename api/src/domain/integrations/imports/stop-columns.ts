import type { End } from '../../freight/shipments.js';

/** The stops between a load's ends have columns by their number on the route, from 2. */
export const STOPS_BETWEEN = [
  'stop2',
  'stop3',
  'stop4',
  'stop5',
  'stop6',
  'stop7',
  'stop8',
  'stop9',
  'stop10',
  'stop11',
] as const;

/** What the fields of one stop's columns begin with. */
export type StopPrefix = End | (typeof STOPS_BETWEEN)[number];

export const STOP_PREFIXES: readonly StopPrefix[] = ['pickUp', ...STOPS_BETWEEN, 'dropOff'];

/** A sheet says in one column what a stop is for. */
export const STOP_PURPOSES = {
  pickup: ['Pickup', 'تحميل', 'Loading', 'Collection', 'استلام'],
  drop_off: ['Drop-off', 'تسليم', 'Delivery', 'Drop', 'Unloading', 'تفريغ', 'تنزيل'],
  empty_return: ['Empty return', 'إعادة فارغة', 'Empty', 'إعادة الحاوية'],
} as const;
export type StopPurpose = keyof typeof STOP_PURPOSES;
