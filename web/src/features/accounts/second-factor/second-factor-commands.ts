import { useMutation } from '@tanstack/react-query';
import { api, dataOf } from '../../../shared/api/client';
import type { BodyOf, Command, Schemas } from '../../../shared/api/types';

export type NewSecret = Schemas['SecondFactorSecretView'];

export function useStartSecondFactor(): Command<BodyOf<'/profile/second-factor/start', 'post'>, NewSecret> {
  return useMutation({
    mutationFn: async (body) =>
      (await dataOf(api.POST('/api/v0.1/profile/second-factor/start', { body }))).data,
  });
}

/** Answers the recovery codes. */
export function useConfirmSecondFactor(): Command<BodyOf<'/profile/second-factor/confirm', 'put'>, string[]> {
  return useMutation({
    mutationFn: async (body) =>
      (await dataOf(api.PUT('/api/v0.1/profile/second-factor/confirm', { body }))).data.recoveryCodes,
    meta: { success: 'timeline.second_factor_added' },
  });
}

export function useRemoveSecondFactor(): Command<BodyOf<'/profile/second-factor/remove', 'put'>> {
  return useMutation({
    mutationFn: (body) => api.PUT('/api/v0.1/profile/second-factor/remove', { body }),
    meta: { success: 'timeline.second_factor_removed' },
  });
}
