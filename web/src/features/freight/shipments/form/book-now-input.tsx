import { Alert, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { PriceInput } from '../../../../shared/forms/usual-inputs';
import { useLocale } from '../../../../shared/i18n/locale';
import { Hint } from '../../../../shared/ui/heading';
import { CostPreview } from '../../../ledger/cost-preview';

export function BookNowInput({ isZeroRated }: { isZeroRated: boolean }): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<{ bookNowPrice: string }>();
  const typed = useWatch({ control, name: 'bookNowPrice' });
  return (
    <Stack spacing={2} sx={{ maxWidth: 480 }}>
      <Hint>{t('bookNow.explanation')}</Hint>
      <PriceInput
        control={control}
        name="bookNowPrice"
        optional
        label={t('shipments.field.bookNowPrice')}
        hint={t('bookNow.inputHint')}
      />
      {typed && (
        <CostPreview
          typedPrice={typed}
          hasVat={isZeroRated ? false : undefined}
          whenShort={<Alert severity="warning">{t('bookNow.short')}</Alert>}
        />
      )}
    </Stack>
  );
}
