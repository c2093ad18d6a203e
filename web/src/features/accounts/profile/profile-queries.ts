import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { TopicChoices } from '@domain/core/topics';
import { api, dataOf, type Page } from '../../../shared/api/client';
import { usePage, useRead } from '../../../shared/api/reads';
import type { Schemas } from '../../../shared/api/types';

export type Device = Schemas['DeviceView'];

export const DEVICES = ['profile', 'devices'];
export const EMAIL_CHOICES = ['profile', 'email-choices'];
export const CLOSING_CHECK = ['profile', 'closing-check'];

export function useDevices(limit: number): UseQueryResult<Page<Device>> {
  return usePage([...DEVICES, limit], () =>
    api.GET('/api/v0.1/profile/devices', { params: { query: { limit } } }),
  );
}

export function useEmailChoices(): UseQueryResult<TopicChoices> {
  return useRead(EMAIL_CHOICES, () => api.GET('/api/v0.1/profile/email-preferences'));
}

export function useClosingCheck(): UseQueryResult<Schemas['ClosingCheckView']> {
  return useQuery({
    queryKey: CLOSING_CHECK,
    queryFn: () => dataOf(api.GET('/api/v0.1/profile/closing-check')),
    // Asked afresh for each opening of the dialog.
    gcTime: 0,
  });
}
