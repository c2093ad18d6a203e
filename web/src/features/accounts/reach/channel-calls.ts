import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../../../shared/api/client';
import { confirmSession } from '../../../shared/api/confirm-session';
import { queryClient } from '../../../shared/api/query-client';
import { useRead } from '../../../shared/api/reads';
import type { BodyOf, Command, Schemas } from '../../../shared/api/types';
import { useVisit } from '../../../shared/routing/visit';

export type Channel = Schemas['ChannelView'];

const CHANNELS = ['profile', 'channels'];

export function useChannels(): UseQueryResult<Schemas['ChannelsView']> {
  // A channel's state follows from these.
  const { email, phoneNumber, isPhoneVerified } = useVisit().user;
  return useRead([...CHANNELS, email, phoneNumber, isPhoneVerified], () =>
    api.GET('/api/v0.1/profile/channels'),
  );
}

export function refreshChannels(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: CHANNELS });
}

export function useChooseChannel(): Command<BodyOf<'/profile/channels', 'put'>> {
  return useMutation({
    mutationFn: (body) => api.PUT('/api/v0.1/profile/channels', { body }),
    onSettled: refreshChannels,
    // One after another, so that the last of two quick taps stands.
    scope: { id: 'channel-choices' },
    meta: { success: 'profile.emails.saved' },
  });
}

// These three go by a message's own link, whoever is signed in.

export function useUnsubscribe(token: string): Command<void> {
  return useMutation({ mutationFn: () => api.POST('/unsubscribe/{token}', { params: { path: { token } } }) });
}

export function useResubscribe(token: string): Command<void> {
  return useMutation({
    mutationFn: () => api.DELETE('/unsubscribe/{token}', { params: { path: { token } } }),
    meta: { success: 'optOut.undone' },
  });
}

export function useConfirmEmail(token: string): Command<void> {
  return useMutation({
    mutationFn: () => api.PUT('/api/v0.1/auth/verify-email', { body: { token } }),
    onSuccess: confirmSession,
  });
}
