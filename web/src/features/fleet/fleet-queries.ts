import type { UseQueryResult } from '@tanstack/react-query';
import { api, type Page } from '../../shared/api/client';
import { queryClient } from '../../shared/api/query-client';
import { usePage, useRead } from '../../shared/api/reads';
import type { QueryOf, Schemas } from '../../shared/api/types';

const FLEET = 'fleet';

export type Truck = Schemas['TruckView'];
export type Driver = Schemas['DriverView'];
export type Booking = Schemas['BookingView'];
export type FleetQuery = Omit<QueryOf<'/trucks/my-trucks'>, 'sort'>;

/** Without a query, all that are in service. */
export function useMyTrucks(query: QueryOf<'/trucks/my-trucks'> = {}): UseQueryResult<Page<Truck>> {
  return usePage([FLEET, 'trucks', query], () =>
    api.GET('/api/v0.1/trucks/my-trucks', { params: { query } }),
  );
}

export function useMyDrivers(query: QueryOf<'/drivers/my-drivers'> = {}): UseQueryResult<Page<Driver>> {
  return usePage([FLEET, 'drivers', query], () =>
    api.GET('/api/v0.1/drivers/my-drivers', { params: { query } }),
  );
}

/** One row for each day on which a truck or a driver is booked. */
export function useMyBookings(query: QueryOf<'/fleet/my-bookings'>): UseQueryResult<Booking[]> {
  return useRead([FLEET, 'bookings', query], () =>
    api.GET('/api/v0.1/fleet/my-bookings', { params: { query } }),
  );
}

export function refreshFleet(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [FLEET] });
}
