import { useMutation } from '@tanstack/react-query';
import { api, dataOf } from '../../../shared/api/client';
import { refuseDrivers } from '../../../shared/api/confirm-session';
import { multipart } from '../../../shared/api/multipart';
import { leaveSession, startSession } from '../../../shared/api/session';
import type { BodyOf, Command, Session } from '../../../shared/api/types';
import { adoptLanguage } from '../../../shared/i18n/locale';

export function useSignIn(): Command<BodyOf<'/auth/authenticate', 'post'>, Session> {
  return useMutation({
    async mutationFn(body) {
      const session = refuseDrivers(await dataOf(api.POST('/api/v0.1/auth/authenticate', { body })));
      await adoptLanguage(session.lang);
      return session;
    },
    onSuccess: startSession,
    meta: { pending: 'common.loading', success: 'auth.login_success' },
  });
}

export function sendEmailCheck(): Promise<unknown> {
  return api.POST('/api/v0.1/profile/verify-email');
}

/** For a new address. If it fails, the profile offers the link again. */
export function checkNewEmail(): void {
  sendEmailCheck().catch(() => undefined);
}

export function useRegister(): Command<BodyOf<'/auth/register', 'post'>, Session> {
  return useMutation({
    mutationFn: async (body) => dataOf(api.POST('/api/v0.1/auth/register', await multipart(body))),
    onSuccess(session) {
      startSession(session);
      checkNewEmail();
    },
    meta: { pending: 'common.loading', success: 'auth.signup_success' },
  });
}

export function useForgotPassword(): Command<BodyOf<'/auth/forgot-password', 'put'>> {
  return useMutation({
    mutationFn: (body) => api.PUT('/api/v0.1/auth/forgot-password', { body }),
    meta: { success: 'auth.reset_email_sent' },
  });
}

export function useResetPassword(): Command<BodyOf<'/auth/reset-password', 'put'>> {
  return useMutation({
    mutationFn: (body) => api.PUT('/api/v0.1/auth/reset-password', { body }),
    meta: { success: 'auth.password_updated' },
  });
}

export function useSignOut(): Command<void> {
  return useMutation({
    // Someone leaving a shared computer is signed out of it even when the server cannot be told.
    mutationFn: () => api.POST('/api/v0.1/auth/logout').catch(() => undefined),
    onSuccess: leaveSession,
    meta: { success: 'auth.logout_success' },
  });
}
