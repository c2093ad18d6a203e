import type { UseQueryResult } from '@tanstack/react-query';
import type { PhoneChannel } from '@domain/core/channels';
import { api } from './client';
import { useRead } from './reads';
import type { Schemas } from './types';

export type Site = Schemas['SiteView'];

const FRESH_FOR_MS = 60_000;

export function useSite(): UseQueryResult<Site> {
  return useRead(['site'], () => api.GET('/api/v0.1/site'), { staleTime: FRESH_FOR_MS });
}

/** The ways to a number that the operator has set up. Without one, whatever needs a code or a message is hidden. */
export function usePhoneChannels(): PhoneChannel[] {
  const channels = useSite().data?.channels ?? [];
  return channels.filter((channel) => channel === 'whatsapp' || channel === 'sms');
}
