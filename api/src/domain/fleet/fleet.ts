import { addDays, type Day } from '../core/calendar.js';
import { TRUCK_TYPES, truckTypeByCode } from '../core/catalogues/truck-types.js';
import type { ErrorKey } from '../errors.js';

export const PAPER_WARNING_DAYS = 30;

export const FLEET_KINDS = ['truck', 'driver'] as const;
export type FleetKind = (typeof FLEET_KINDS)[number];

/** The papers that can carry an expiry date, by the field that holds it. */
export const TRUCK_PAPERS = ['registrationExpiry', 'insuranceExpiry', 'operatingCardExpiry'] as const;
export const DRIVER_PAPERS = ['licenceExpiry'] as const;
export type Paper = (typeof TRUCK_PAPERS)[number] | (typeof DRIVER_PAPERS)[number];
export type Papers = Partial<Record<Paper, Day>>;

/** Why a truck and a driver can be refused for a load, short of being booked elsewhere. */
export const CREW_REFUSALS: ErrorKey[] = [
  'document_expired',
  'truck_wrong_body',
  'truck_too_small',
  'unknown_truck',
  'unknown_driver',
  'truck_archived',
  'driver_archived',
];

export const BOOKING_REFUSALS: ErrorKey[] = [
  ...CREW_REFUSALS,
  'truck_busy',
  'driver_busy',
  'truck_unavailable',
  'driver_unavailable',
];

export interface PaperWarning {
  paper: Paper;
  expiry: Day;
  isExpired: boolean;
}

/** Papers that have expired or will within 30 days, the most urgent first. A paper is good through its last day. */
export function paperWarningsOf(papers: Papers, today: Day): PaperWarning[] {
  return [...TRUCK_PAPERS, ...DRIVER_PAPERS]
    .flatMap((paper) => {
      const expiry = papers[paper];
      return expiry && expiry <= addDays(today, PAPER_WARNING_DAYS)
        ? [{ paper, expiry, isExpired: expiry < today }]
        : [];
    })
    .sort((one, other) => one.expiry.localeCompare(other.expiry));
}

export function hasPapersThrough(papers: Papers, day: Day): boolean {
  return !paperWarningsOf(papers, day).some(({ isExpired }) => isExpired);
}

export interface Load {
  truckType: string;
  weightKg: number;
}

/** A truck fits when its body family is the one asked for and its payload suffices. */
export function misfitOf(truckType: string, load: Load): 'truck_wrong_body' | 'truck_too_small' | undefined {
  const truck = truckTypeByCode(truckType);
  if (!truck || truck.body !== truckTypeByCode(load.truckType)?.body) return 'truck_wrong_body';
  return truck.payloadKg < load.weightKg ? 'truck_too_small' : undefined;
}

export function truckTypesFitting(load: Load): string[] {
  return TRUCK_TYPES.map(({ code }) => code).filter((code) => !misfitOf(code, load));
}

/** The converse: for each body family among these trucks, the loads that they can take. */
export function loadsFitting(truckTypes: readonly string[]): { truckTypes: string[]; maxWeightKg: number }[] {
  const owned = TRUCK_TYPES.filter(({ code }) => truckTypes.includes(code));
  return [...new Set(owned.map(({ body }) => body))].map((family) => ({
    truckTypes: TRUCK_TYPES.filter(({ body }) => body === family).map(({ code }) => code),
    maxWeightKg: Math.max(...owned.filter(({ body }) => body === family).map(({ payloadKg }) => payloadKg)),
  }));
}
