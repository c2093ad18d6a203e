import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { BookNowInput } from '../shipments/form/book-now-input';
import type { DialogProps } from '../shipments/shipment-actions';
import { useUpdateShipment } from '../shipments/shipment-commands';
import { isAbroad } from '../shipments/shipment-state';

export default function BookNowPriceDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const update = useUpdateShipment(shipment);
  const form = useForm({ defaultValues: { bookNowPrice: String(shipment.bookNowPrice ?? '') } });
  return (
    <FormDialog
      title={t('shipments.bookNow')}
      form={form}
      submitLabel={t('common.save')}
      onSubmit={(values) => update.mutateAsync({ ...values, expectedVersion: shipment.version })}
      onClose={onClose}
    >
      <BookNowInput isZeroRated={isAbroad(shipment)} />
    </FormDialog>
  );
}
