import { useMutation } from '@tanstack/react-query';
import type { PhoneChannel } from '@domain/core/channels';
import type { ErrorKey } from '@domain/errors';
import { ApiError } from '../../../shared/api/api-error';
import { api, dataOf } from '../../../shared/api/client';
import { refuseDrivers } from '../../../shared/api/confirm-session';
import { startSession } from '../../../shared/api/session';
import { usePhoneChannels } from '../../../shared/api/site';
import type { BodyOf, Command, Session } from '../../../shared/api/types';
import { adoptLanguage, currentLanguage } from '../../../shared/i18n/locale';
import { toast } from '../../../shared/toast/toast';
import { rememberAwaitedCode, type SentCode } from './awaited-code';

export function useRequestCode(): Command<{ phoneNumber: string; channel?: PhoneChannel }, SentCode> {
  const usual = usePhoneChannels().includes('whatsapp') ? 'whatsapp' : 'sms';
  return useMutation({
    async mutationFn({ phoneNumber, channel }) {
      const body = { phoneNumber, channel, lang: currentLanguage() };
      await api.POST('/api/v0.1/auth/request-code', { body });
      return { phoneNumber, channel: channel ?? usual, sentAtMs: Date.now() };
    },
  });
}

/** False after the refusal that only means one more step, and so is no failure to show. */
async function enter(call: Promise<Session>, nextStep?: ErrorKey): Promise<boolean> {
  try {
    const session = refuseDrivers(await call);
    await adoptLanguage(session.lang);
    rememberAwaitedCode(undefined);
    startSession(session);
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.message === nextStep) return false;
    throw error;
  }
}

/** Answers whether the number has an account. */
export function useSignInByCode(): Command<BodyOf<'/auth/authenticate-code', 'post'>, boolean> {
  return useMutation({
    mutationFn: (body) =>
      enter(dataOf(api.POST('/api/v0.1/auth/authenticate-code', { body })), 'no_account_by_phone'),
    onSuccess: (isIn) => isIn && toast.success('auth.login_success'),
  });
}

export type PhoneRegistration = BodyOf<'/auth/register-by-phone', 'post'>;

/** Answers whether the number was free. */
export function useRegisterByPhone(): Command<PhoneRegistration, boolean> {
  return useMutation({
    mutationFn: (body) =>
      enter(
        dataOf(api.POST('/api/v0.1/auth/register-by-phone', { body })),
        body.claimsNumber ? undefined : 'phone_exist',
      ),
    onSuccess: (isIn) => isIn && toast.success('auth.signup_success'),
  });
}
