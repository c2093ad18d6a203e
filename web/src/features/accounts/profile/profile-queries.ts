import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, dataOf, type Page } from '../../../shared/api/client';
import { usePage } from '../../../shared/api/reads';
import type { Schemas } from '../../../shared/api/types';

export type Device = Schemas['DeviceView'];

export const DEVICES = ['profile', 'devices'];
export const CLOSING_CHECK = ['profile', 'closing-check'];

export function useDevices(limit: number): UseQueryResult<Page<Device>> {
  return usePage([...DEVICES, limit], () =>
    api.GET('/api/v0.1/profile/devices', { params: { query: { limit } } }),
  );
}

export function useClosingCheck(): UseQueryResult<Schemas['ClosingCheckView']> {
  return useQuery({
    queryKey: CLOSING_CHECK,
    queryFn: () => dataOf(api.GET('/api/v0.1/profile/closing-check')),
    // Asked afresh for each opening of the dialog.
    gcTime: 0,
  });
}
