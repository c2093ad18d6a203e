import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { readBaisa } from '@domain/core/input/numbers';
import type { ErrorKey } from '@domain/errors';
import type { Schemas, Shipment } from '../../../../shared/api/types';
import { baisaOf, formatRials, sumOf } from '../../../../shared/format/numbers';
import { PriceInput } from '../../../../shared/forms/usual-inputs';
import { useLocale } from '../../../../shared/i18n/locale';
import { moneyInWords } from '../../../../shared/ui/money';
import { previewAt } from '../../../ledger/breakdown-preview';
import { MoneyLine, MoneyLines } from '../../../ledger/money-lines';
import { isIncluded } from '../../shipments/shipment-state';

export function Ruling({
  priceBaisa,
  rates,
}: {
  priceBaisa: number;
  rates: Schemas['RatesView'];
}): ReactNode {
  const { t } = useLocale();
  const breakdown = previewAt(priceBaisa, rates);
  return (
    <MoneyLines>
      <MoneyLine label={t('credit.vat')} rials={breakdown.vat} />
      <MoneyLine isTotal label={t('trips.clientPays')} rials={breakdown.total} />
      <MoneyLine label={t('credit.commission')} rials={-breakdown.commission} />
      <MoneyLine label={t('credit.commissionVat')} rials={-breakdown.commissionVat} />
      <MoneyLine isTotal label={t('trips.carrierEarns')} rials={breakdown.earnings} />
    </MoneyLines>
  );
}

/** They are charged beside a fee or a ruling, whatever that comes to. */
export function AgreedExtras({ shipment: { lines = [] } }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const extras = lines.filter(({ kind }) => kind !== 'freight');
  if (extras.length === 0) return null;
  return (
    <Alert severity="info" role="note">
      {t('trips.money.extrasStay', {
        amount: moneyInWords(t, sumOf(extras.map(({ breakdown }) => breakdown.total))),
      })}
    </Alert>
  );
}

/** What an admin rules that the client is to pay for the freight. */
export function AmountInput({ shipment, optional }: { shipment: Shipment; optional?: boolean }): ReactNode {
  const { agreedPrice = 0, rates } = shipment;
  const { t } = useLocale();
  const { control } = useFormContext<{ amount: string }>();
  const amount = useWatch({ control, name: 'amount' });
  const typedBaisa = readBaisa(amount);
  function check(typed: string): ErrorKey | undefined {
    const baisa = readBaisa(typed);
    if (!baisa.ok) return baisa.problem;
    if (baisa.value < 0) return 'number_too_small';
    return baisa.value > baisaOf(agreedPrice) ? 'amount_above_price' : undefined;
  }
  return (
    <>
      <PriceInput
        control={control}
        name="amount"
        optional={optional}
        label={t(optional ? 'trips.amountInsteadOfFee' : 'trips.amount')}
        hint={t('trips.amountHint', { price: formatRials(agreedPrice) })}
        check={check}
      />
      <AgreedExtras shipment={shipment} />
      {rates && typedBaisa.ok && !check(amount) && !isIncluded(shipment) && (
        <Ruling priceBaisa={typedBaisa.value} rates={rates} />
      )}
    </>
  );
}
