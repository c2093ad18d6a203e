import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import type { CarrierStanding, WideAudience } from '@domain/core/audiences';
import { api, type Page } from '../../../shared/api/client';
import { at, useCommand } from '../../../shared/api/commands';
import { confirmSession } from '../../../shared/api/confirm-session';
import { queryClient } from '../../../shared/api/query-client';
import { usePage, useRead } from '../../../shared/api/reads';
import type { Command, QueryOf, Schemas } from '../../../shared/api/types';

const NETWORK = 'network';

export type NetworkCarrier = Schemas['NetworkCarrierView'];
export type CarrierInvitation = Schemas['CarrierInvitationView'];

function refreshNetwork(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [NETWORK] });
}

export function useMyCarriers(query: QueryOf<'/network/my-carriers'>): UseQueryResult<Page<NetworkCarrier>> {
  return usePage([NETWORK, 'mine', query], () =>
    api.GET('/api/v0.1/network/my-carriers', { params: { query } }),
  );
}

export function useCarrierSearch(q: string): UseQueryResult<NetworkCarrier[]> {
  return useRead(
    [NETWORK, 'search', q],
    () => api.GET('/api/v0.1/network/search', { params: { query: { q } } }),
    { enabled: q !== '' },
  );
}

export function useSetStanding(carrierId: string, standing: CarrierStanding): Command<void> {
  return useCommand(`network.done.${standing}`, refreshNetwork, () =>
    api.POST('/api/v0.1/network/add', { body: { carrierId, standing } }),
  );
}

export function useForgetCarrier(id: string): Command<void> {
  return useCommand('network.done.removed', refreshNetwork, () =>
    api.DELETE('/api/v0.1/network/{id}', { params: { path: { id } } }),
  );
}

export function useSetDefaultAudience(): Command<WideAudience> {
  return useCommand('network.done.audience', confirmSession, (audience) =>
    api.PUT('/api/v0.1/network/default-audience', { body: { audience } }),
  );
}

export function useCarrierInvitations(): UseQueryResult<CarrierInvitation[]> {
  return useRead([NETWORK, 'invitations'], () => api.GET('/api/v0.1/network/my-invitations'));
}

export function useInviteCarrier(): Command<Schemas['InviteCarrierInput']> {
  return useCommand('network.done.invited', refreshNetwork, (body) =>
    api.POST('/api/v0.1/network/invite', { body }),
  );
}

export function useRevokeCarrierInvitation(invitation: CarrierInvitation): Command<void> {
  return useCommand('network.done.revoked', refreshNetwork, () =>
    api.DELETE('/api/v0.1/network/invitations/{id}', { params: at(invitation) }),
  );
}

/** `readerId` makes it a new read after signing in, which empties the cache. */
export function useInvitingClient(
  token: string,
  readerId: string | undefined,
): UseQueryResult<Schemas['InvitingClientView']> {
  return useRead([NETWORK, 'received', token, readerId], () =>
    api.GET('/api/v0.1/network/invitations/received/{token}', { params: { path: { token } } }),
  );
}

export function useAcceptCarrierInvitation(token: string): Command<void> {
  return useMutation({
    mutationFn: () => api.POST('/api/v0.1/network/invitations/accept', { body: { token } }),
    meta: { success: 'network.done.accepted' },
  });
}
