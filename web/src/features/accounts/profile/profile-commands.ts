import { useMutation } from '@tanstack/react-query';
import { muscatDayOf } from '@domain/core/calendar';
import { api, dataOf, WITHOUT_TIMEOUT } from '../../../shared/api/client';
import { multipart } from '../../../shared/api/multipart';
import { queryClient } from '../../../shared/api/query-client';
import { leaveSession, startSession, updateUser } from '../../../shared/api/session';
import type { BodyOf, Command, User } from '../../../shared/api/types';
import { saveFile } from '../../../shared/files/save-file';
import { sendEmailCheck } from '../auth/auth-commands';
import { CLOSING_CHECK, DEVICES } from './profile-queries';

export function useUpdateProfile(): Command<BodyOf<'/profile', 'put'>, User> {
  return useMutation({
    mutationFn: async (body) => (await dataOf(api.PUT('/api/v0.1/profile', { body }))).data,
    onSuccess: updateUser,
    meta: { success: 'account.updated' },
  });
}

/** Null removes the picture. */
export function useSetPicture(): Command<File | null> {
  return useMutation({
    async mutationFn(picture) {
      const call = picture
        ? api.PUT('/api/v0.1/profile', await multipart({ picture }))
        : api.DELETE('/api/v0.1/profile/picture');
      updateUser((await dataOf(call)).data);
    },
    meta: { success: 'account.updated' },
  });
}

export function useChangePassword(): Command<BodyOf<'/profile/change-password', 'put'>> {
  return useMutation({
    async mutationFn(body) {
      startSession((await dataOf(api.PUT('/api/v0.1/profile/change-password', { body }))).data);
    },
    onSuccess: () => queryClient.invalidateQueries({ queryKey: DEVICES }),
    meta: { success: 'profile.password.changed' },
  });
}

export function useAcceptTerms(): Command<string> {
  return useMutation({
    async mutationFn(version) {
      updateUser((await dataOf(api.PUT('/api/v0.1/profile/accept-terms', { body: { version } }))).data);
    },
    meta: { success: 'timeline.terms_accepted' },
  });
}

export function useVerifyPhone(): Command<BodyOf<'/profile/verify-phone', 'put'>, User> {
  return useMutation({
    mutationFn: async (body) => (await dataOf(api.PUT('/api/v0.1/profile/verify-phone', { body }))).data,
    onSuccess: updateUser,
    meta: { success: 'verification.phone.done' },
  });
}

export function useSendEmailCheck(): Command<void> {
  return useMutation({ mutationFn: sendEmailCheck, meta: { success: 'verification.email.sent' } });
}

/** Without a device, all but this one. */
export function useSignOutDevice(id?: string): Command<void> {
  return useMutation({
    mutationFn: () =>
      id
        ? api.DELETE('/api/v0.1/profile/devices/{id}', { params: { path: { id } } })
        : api.DELETE('/api/v0.1/profile/devices'),
    onSettled: () => queryClient.invalidateQueries({ queryKey: DEVICES }),
    meta: { success: id ? 'profile.devices.signedOut' : 'profile.devices.othersSignedOut' },
  });
}

export function useDownloadMyData(): Command<void> {
  return useMutation({
    async mutationFn() {
      const call = api.GET('/api/v0.1/profile/my-data', { parseAs: 'blob', ...WITHOUT_TIMEOUT });
      saveFile(await dataOf(call), `luban-my-data-${muscatDayOf(new Date())}.json`);
    },
  });
}

export function useCloseAccount(): Command<BodyOf<'/profile/close', 'put'>> {
  return useMutation({
    mutationFn: (body) => api.PUT('/api/v0.1/profile/close', { body }),
    onSuccess: leaveSession,
    onError: () => queryClient.invalidateQueries({ queryKey: CLOSING_CHECK }),
    meta: { success: 'profile.closing.done' },
  });
}
