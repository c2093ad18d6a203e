import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../../shared/api/client';
import { useRead } from '../../shared/api/reads';
import type { BodyOf, Command, Schemas } from '../../shared/api/types';

export type Site = Schemas['SiteView'];

const FRESH_FOR_MS = 60_000;

export function useSite(): UseQueryResult<Site> {
  return useRead(['site'], () => api.GET('/api/v0.1/site'), { staleTime: FRESH_FOR_MS });
}

export function useSendMessage(): Command<BodyOf<'/contact-messages/create', 'post'>> {
  return useMutation({ mutationFn: (body) => api.POST('/api/v0.1/contact-messages/create', { body }) });
}
