import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useQuery } from '@tanstack/react-query';
import { SECOND_MS } from '@domain/core/calendar';
import { api, dataOf } from '../../shared/api/client';
import { CREDIT } from '../../shared/api/deal-reads';
import { queryClient } from '../../shared/api/query-client';
import { formatRials } from '../../shared/format/numbers';
import { useLocale } from '../../shared/i18n/locale';

const SEVERITIES = { paid: 'success', pending: 'warning', cancelled: 'info', doubtful: 'error' } as const;
const [ASK_EVERY_MS, MOST_ASKS] = [3 * SECOND_MS, 5];

/** For a payer who is back from the gateway, which may take a moment to know of the payment. */
export default function CardOutcome({ id }: { id: string }): ReactNode {
  const { t } = useLocale();
  const { data: payment, isError } = useQuery({
    queryKey: ['card-payment', id],
    async queryFn() {
      const { data } = await dataOf(
        api.PUT('/api/v0.1/card-payments/check/{id}', { params: { path: { id } } }),
      );
      await queryClient.invalidateQueries({ queryKey: [CREDIT] });
      return data;
    },
    refetchInterval: ({ state }) =>
      state.data?.status === 'pending' && state.dataUpdateCount < MOST_ASKS && ASK_EVERY_MS,
  });
  if (!payment)
    return <Alert severity="info">{t(isError ? 'bills.card.unknown' : 'bills.card.checking')}</Alert>;
  return (
    <Alert severity={SEVERITIES[payment.status]}>
      {t(`bills.card.outcome.${payment.status}`, { amount: formatRials(payment.amount) })}
    </Alert>
  );
}
