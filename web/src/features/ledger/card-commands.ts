import { useMutation } from '@tanstack/react-query';
import { api, dataOf } from '../../shared/api/client';
import { useSite } from '../../shared/api/site';
import type { Command } from '../../shared/api/types';
import { useHasDuty } from '../../shared/routing/duty';

export function useMayPayByCard(): boolean {
  const takesCards = useSite().data?.takesCards ?? false;
  return useHasDuty('money') && takesCards;
}

/** Leaves for the gateway's page, which leads back to this one. */
export function usePayByCard(): Command<string | number> {
  return useMutation({
    async mutationFn(amount) {
      const body = { amount, returnTo: window.location.pathname };
      const { data } = await dataOf(api.POST('/api/v0.1/card-payments/create', { body }));
      window.location.assign(data.paymentUrl);
    },
  });
}
