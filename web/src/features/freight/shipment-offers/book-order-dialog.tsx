import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { checkTruckCount } from '../../../shared/forms/checks';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { TextInput } from '../../../shared/forms/text-input';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { EarningsPreview } from '../../ledger/earnings-preview';
import type { DialogProps } from '../shipments/shipment-actions';
import { isAbroad } from '../shipments/shipment-state';
import { useBookOrder } from './offer-commands';
import { openTrucksOf } from './order-offers';

export default function BookOrderDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const book = useBookOrder(shipment);
  const form = useForm({ defaultValues: { truckCount: '1' } });
  const open = openTrucksOf(shipment);
  return (
    <FormDialog
      title={t('shipments.bookNow')}
      width="sm"
      form={form}
      about={shipment.orderId}
      submitLabel={t('orders.book')}
      onSubmit={(count) => book.mutateAsync(count)}
      onClose={onClose}
    >
      <TextInput
        control={form.control}
        name="truckCount"
        kind="number"
        label={t('orders.truckCount')}
        hint={t('orders.wanted', { count: open })}
        check={checkTruckCount(open)}
      />
      <EarningsPreview typedPrice={String(shipment.bookNowPrice)} isZeroRated={isAbroad(shipment)} />
      <Hint>{t('orders.consequence.book')}</Hint>
    </FormDialog>
  );
}
