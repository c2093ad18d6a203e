import { truckTypeByCode } from '@domain/core/catalogues/truck-types';
import type { ErrorKey } from '@domain/errors';
import type { Absence } from '@domain/fleet/availability';
import { FLEET_KINDS, type FleetKind, type Load, type Papers } from '@domain/fleet/fleet';
import { type BookedDay, clashes, rivalBookingOf, type Span, unfitnessOf } from '../../../fleet/crew-checks';

export interface WaitingLoad extends Load, Span {
  number: string;
}

export interface Candidate extends Papers {
  _id: string;
  name: string;
  /** Of a truck. */
  truckType?: string;
  usualDriverId?: string;
  unavailable?: Absence[];
}

export interface Fleet extends Record<FleetKind, Candidate[]> {
  bookings: BookedDay[];
}

/** The ids of a truck and a driver. An empty one stands for nobody. */
export type Crew = Record<FleetKind, string>;
/** By the load's id. */
export type Crews = Record<string, Partial<Crew> | undefined>;

/** Why a truck or a driver cannot take a load: it is unfit, or another load, by its number, has it on those days. */
export type Obstacle = { unfit: ErrorKey } | { takenBy: string };

export interface Plan {
  loads: WaitingLoad[];
  fleet: Fleet;
  crews: Crews;
}

export function obstacleTo(
  member: Candidate,
  load: WaitingLoad,
  { loads, fleet, crews }: Plan,
): Obstacle | undefined {
  const unfit = unfitnessOf(member, load);
  if (unfit) return { unfit };
  const isRival = (other: WaitingLoad): boolean =>
    FLEET_KINDS.some((kind) => crews[other._id]?.[kind] === member._id) && clashes(load, other);
  const takenBy = rivalBookingOf(member._id, load, fleet.bookings) ?? loads.find(isRival)?.number;
  return takenBy === undefined ? undefined : { takenBy };
}

function payloadOf({ truckType = '' }: Candidate): number {
  return truckTypeByCode(truckType)?.payloadKg ?? 0;
}

/**
 * Keeps what the dispatcher picked and suggests the rest, for the loads in their order. The smallest truck that
 * fits goes first, which saves the large ones for heavy loads, and no driver is spent on a load without a truck.
 * A truck gets its usual driver, or else one whom no other truck counts on.
 */
export function planCrews(loads: WaitingLoad[], fleet: Fleet, picked: Crews): Plan {
  const plan = { loads, fleet, crews: { ...picked } };
  const trucks = fleet.truck.toSorted((one, other) => payloadOf(one) - payloadOf(other));
  const paired = new Set(trucks.map(({ usualDriverId }) => usualDriverId));
  const driversFor = (truckId: string): Candidate[] => {
    const usualId = trucks.find(({ _id }) => _id === truckId)?.usualDriverId;
    const rankOf = ({ _id }: Candidate): number => (_id === usualId ? -1 : Number(paired.has(_id)));
    return fleet.driver.toSorted((one, other) => rankOf(one) - rankOf(other));
  };
  for (const load of loads) {
    const firstFree = (members: Candidate[]): string =>
      members.find((member) => !obstacleTo(member, load, plan))?._id ?? '';
    const { truck = firstFree(trucks), driver = truck && firstFree(driversFor(truck)) } =
      picked[load._id] ?? {};
    plan.crews[load._id] = { truck, driver };
  }
  return plan;
}
