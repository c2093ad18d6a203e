import type { UseQueryResult } from '@tanstack/react-query';
import { LIMITS } from '@domain/core/limits';
import { api } from '../api/client';
import { useRead } from '../api/reads';
import type { KnownPlace } from './known-places';

const SHOWN = 20;

/** The best matches first. Nothing is asked for an empty text. */
export function usePlaceSearch(text: string, country: 'OM' | 'all'): UseQueryResult<KnownPlace[]> {
  const query = { q: text.slice(0, LIMITS.searchLength), limit: SHOWN, country };
  return useRead(['places', query], () => api.GET('/api/v0.1/catalogues/places', { params: { query } }), {
    enabled: text !== '',
    staleTime: Infinity,
  });
}
