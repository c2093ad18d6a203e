import { addDays, type Day, daysFromTo } from '@domain/core/calendar';
import type { Booking } from './fleet-queries';

export const DAYS_IN_WEEK = 7;

/** One shipment's run of days in one week. */
export interface Stint extends Booking {
  lastDay: Day;
}

/** Oman's week starts on Sunday. */
export function weekOf(day: Day): { from: Day; to: Day; days: Day[] } {
  const from = addDays(day, -new Date(day).getUTCDay());
  const to = addDays(from, DAYS_IN_WEEK - 1);
  return { from, to, days: daysFromTo(from, to) };
}

/** Bookings come in the order of their days and times, and a shipment's days have no gap. */
export function stintsByMember(bookings: Booking[]): Map<string, Stint[]> {
  const byMember = new Map<string, Stint[]>();
  for (const booking of bookings) {
    const stints = byMember.get(booking.memberId) ?? [];
    const latest = stints.find(({ shipmentId }) => shipmentId === booking.shipmentId);
    if (latest) Object.assign(latest, { lastDay: booking.day, isOverrun: booking.isOverrun });
    else byMember.set(booking.memberId, [...stints, { ...booking, lastDay: booking.day }]);
  }
  return byMember;
}
