import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { MINUTE_MS } from '@domain/core/calendar';
import type { Side } from '@domain/core/roles';
import { api } from '../../../shared/api/client';
import { SHIPMENTS } from '../../../shared/api/deal-reads';
import { useRead } from '../../../shared/api/reads';
import type { Schemas, Shipment } from '../../../shared/api/types';

export type Today = Schemas['TodayView'];
export type LiveLoad = Schemas['LiveLoadView'];

/** Positions move and deadlines pass without any notice, so this is also read by the clock. */
export function useToday(side: Side, limit?: number): UseQueryResult<Today> {
  return useRead(
    [SHIPMENTS, 'today', side, limit],
    () => api.GET('/api/v0.1/control-room/today', { params: { query: { as: side, limit } } }),
    { refetchInterval: MINUTE_MS },
  );
}

export function useFoundLoads(side: Side, q: string): UseQueryResult<Shipment[]> {
  return useRead(
    [SHIPMENTS, 'found', side, q],
    () => api.GET('/api/v0.1/control-room/search', { params: { query: { as: side, q } } }),
    { enabled: q !== '', placeholderData: keepPreviousData },
  );
}
