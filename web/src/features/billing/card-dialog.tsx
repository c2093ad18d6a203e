import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatRials } from '../../shared/format/numbers';
import { FormDialog } from '../../shared/forms/form-dialog';
import { PriceInput } from '../../shared/forms/usual-inputs';
import { useLocale } from '../../shared/i18n/locale';
import { Hint } from '../../shared/ui/heading';
import { usePayByCard } from '../ledger/card-commands';
import { useRates } from '../ledger/credit-queries';

export default function CardDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const [pay, limits] = [usePayByCard(), useRates().data];
  const form = useForm({ defaultValues: { amount: '' } });
  return (
    <FormDialog
      staysOpen
      form={form}
      title={t('bills.card.title')}
      submitLabel={t('bills.card.go')}
      onSubmit={({ amount }) => pay.mutateAsync(amount)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('bills.card.hint')}</Typography>
      <PriceInput control={form.control} name="amount" label={t('bills.transfer.amount')} />
      {/* Apart from the field, whose hint gives way to its error just when the limits matter. */}
      {limits && (
        <Hint>
          {t('bills.card.limits', {
            least: formatRials(limits.leastCardAmount),
            most: formatRials(limits.mostCardAmount),
          })}
        </Hint>
      )}
    </FormDialog>
  );
}
