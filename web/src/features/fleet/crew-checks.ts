import type { Day } from '@domain/core/calendar';
import type { ErrorKey } from '@domain/errors';
import { type Absence, isAbsent, isBusy, type Span as Times } from '@domain/fleet/availability';
import { hasPapersThrough, type Load, misfitOf, type Papers } from '@domain/fleet/fleet';

/** A load's days, both included. */
export interface Span {
  _id: string;
  firstDay: Day;
  lastDay: Day;
  times?: Times;
  /** Whether it may share a day with a trip that it does not overlap. */
  allowSameDay?: boolean;
}

export interface BookedDay {
  memberId: string;
  day: Day;
  shipmentId: string;
  shipmentNumber: string;
  startsAt?: string;
  endsAt?: string;
}

/** Why a truck, which has a type, or a driver cannot take a load even when free. */
export function unfitnessOf(
  member: Papers & { truckType?: string; unavailable?: Absence[] },
  load: Load & Span,
): ErrorKey | undefined {
  const misfit = member.truckType === undefined ? undefined : misfitOf(member.truckType, load);
  if (!misfit && isAbsent(member.unavailable, load.firstDay, load.lastDay))
    return member.truckType ? 'truck_unavailable' : 'driver_unavailable';
  return misfit ?? (hasPapersThrough(member, load.lastDay) ? undefined : 'document_expired');
}

export function clashes(one: Span, other: Span): boolean {
  const sharesDay = one._id !== other._id && one.firstDay <= other.lastDay && other.firstDay <= one.lastDay;
  return (
    sharesDay &&
    (!one.times || !other.times || isBusy([other.times], one.times, one.allowSameDay ?? false, new Date()))
  );
}

/** The number of another shipment that has booked this truck or driver on a day of the load. It only warns: the API decides. */
export function rivalBookingOf(id: string, load: Span, bookings: BookedDay[]): string | undefined {
  return bookings.find(({ memberId, shipmentId, day, startsAt, endsAt }) => {
    const times = startsAt && endsAt ? { startsAt: new Date(startsAt), endsAt: new Date(endsAt) } : undefined;
    return memberId === id && clashes(load, { _id: shipmentId, firstDay: day, lastDay: day, times });
  })?.shipmentNumber;
}
