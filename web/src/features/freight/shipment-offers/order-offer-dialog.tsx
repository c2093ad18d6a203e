import { type ReactNode, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { OrderOffer, Shipment } from '../../../shared/api/types';
import { checkTruckCount, countIn } from '../../../shared/forms/checks';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { TextInput } from '../../../shared/forms/text-input';
import { PriceInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { CounterOfferHistory } from '../../core/offers/counter-offer-history';
import { EarningsPreview } from '../../ledger/earnings-preview';
import { PriceGuide } from '../price-guide/price-guide';
import { isAbroad } from '../shipments/shipment-state';
import { useSaveOrderOffer } from './offer-commands';
import { openTrucksOf, trucksLeftOf } from './order-offers';
import { termsToRead } from './terms-to-read';

interface OrderOfferDialogProps {
  shipment: Shipment;
  /** The offer being edited; without one the form is for a new offer. */
  offer: OrderOffer | undefined;
  onClose: () => void;
}

/** An offer of trucks that names none. */
export default function OrderOfferDialog({
  shipment: opened,
  offer,
  onClose,
}: OrderOfferDialogProps): ReactNode {
  const { t } = useLocale();
  const [shipment, setShipment] = useState(opened);
  const save = useSaveOrderOffer(shipment, offer);
  const { notice, explain } = termsToRead(shipment, save.error, setShipment, onClose);
  const open = openTrucksOf(shipment);
  const form = useForm({
    defaultValues: {
      priceOffered: String(offer?.priceOffered ?? ''),
      truckCount: String(offer ? Math.min(trucksLeftOf(offer), open) : 1),
    },
  });
  const { control } = form;
  const price = useWatch({ control, name: 'priceOffered' });
  return (
    <FormDialog
      title={t(offer ? 'offers.action.edit' : 'orders.makeOffer')}
      width="sm"
      form={form}
      about={shipment.orderId}
      canSubmit={!notice}
      explains="shipment_changed"
      submitLabel={t(offer ? 'common.save' : 'offers.send')}
      onSubmit={({ priceOffered, truckCount }) =>
        save.mutateAsync({ priceOffered, truckCount: countIn(truckCount) }, { onError: explain })
      }
      onClose={onClose}
    >
      {notice}
      {offer && <CounterOfferHistory offer={offer} />}
      {shipment.stopCount === 2 && <PriceGuide load={shipment} />}
      {open > 1 && (
        <TextInput
          control={control}
          name="truckCount"
          kind="number"
          label={t('orders.truckCount')}
          hint={t('orders.wanted', { count: open })}
          check={checkTruckCount(open)}
        />
      )}
      <PriceInput
        control={control}
        name="priceOffered"
        label={t('orders.pricePerTruck')}
        hint={t('offers.excludesVat')}
      />
      <EarningsPreview typedPrice={price} isZeroRated={isAbroad(shipment)} />
      <Hint>{t('orders.consequence.offer')}</Hint>
    </FormDialog>
  );
}
