import { Alert, AlertTitle, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { formatRials } from '../../shared/format/numbers';
import { useLocale } from '../../shared/i18n/locale';
import { useMayPayByCard, usePayByCard } from './card-commands';
import { useRates } from './credit-queries';

/** What is missing, with the quickest way to pay it. */
export function ShortCredit({ missing }: { missing: number }): ReactNode {
  const { t } = useLocale();
  const [mayPay, pay, limits] = [useMayPayByCard(), usePayByCard(), useRates().data];
  const amount = limits && Math.min(Math.max(missing, limits.leastCardAmount), limits.mostCardAmount);
  return (
    <Alert severity="error">
      <AlertTitle>{t('errors.credit_insufficient')}</AlertTitle>
      <div>{t('credit.missing', { amount: formatRials(missing) })}</div>
      {mayPay && amount !== undefined && (
        <Button
          size="small"
          variant="contained"
          loading={pay.isPending}
          onClick={() => pay.mutate(amount)}
          sx={{ mt: 1 }}
        >
          {t('credit.payByCard', { amount: formatRials(amount) })}
        </Button>
      )}
    </Alert>
  );
}
