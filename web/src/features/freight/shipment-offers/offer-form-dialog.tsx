import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { toIso } from '@domain/core/calendar';
import { readDay } from '@domain/core/input/dates';
import { deliveryProblemOf } from '@domain/freight/shipment-checks';
import type { Shipment, ShipmentOffer } from '../../../shared/api/types';
import { formatLocal } from '../../../shared/format/dates';
import { joinDayAndTime, splitDayAndTime } from '../../../shared/forms/day-and-time';
import { DayAndTimeInputs } from '../../../shared/forms/day-and-time-inputs';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { PriceInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';
import { CounterOfferHistory } from '../../core/offers/counter-offer-history';
import { EarningsPreview } from '../../ledger/earnings-preview';
import { PriceGuide } from '../price-guide/price-guide';
import { CrewInputs } from '../shipments/crew-inputs';
import { askedDeliveryIn, isAbroad } from '../shipments/shipment-state';
import { useSaveOffer } from './offer-commands';
import { termsToRead } from './terms-to-read';

interface OfferFormDialogProps {
  shipment: Shipment;
  /** The offer being edited; without one the form is for a new offer. */
  offer: ShipmentOffer | undefined;
  onNameLater: () => void;
  onClose: () => void;
}

export default function OfferFormDialog({
  shipment: opened,
  offer,
  onNameLater,
  onClose,
}: OfferFormDialogProps): ReactNode {
  const { t, language } = useLocale();
  const [shipment, setShipment] = useState(opened);
  const save = useSaveOffer(shipment, offer);
  const { notice, explain } = termsToRead(shipment, save.error, setShipment, onClose);
  const { iso: asked, country } = askedDeliveryIn(shipment);
  const pickUp = joinDayAndTime(...splitDayAndTime(shipment.pickUpDate));
  const [firstChoice, hour] = splitDayAndTime(offer?.deliveringTime ?? asked, country);
  const form = useForm({
    defaultValues: {
      priceOffered: String(offer?.priceOffered ?? ''),
      truckId: offer?.truckId ?? '',
      driverId: offer?.driverId ?? '',
      deliveringTime: firstChoice,
      hour,
      allowSameDay: false,
    },
  });
  const { control } = form;
  const [price, day] = useWatch({ control, name: ['priceOffered', 'deliveringTime'] });
  const isDaySound = readDay(day).ok && !deliveryProblemOf({ day }, pickUp);

  return (
    <FormDialog
      title={t(offer ? 'offers.action.edit' : 'shipmentOffers.make')}
      width="sm"
      form={form}
      about={shipment._id}
      canSubmit={!notice}
      explains="shipment_changed"
      submitLabel={t(offer ? 'common.save' : 'offers.send')}
      onSubmit={({ hour, ...terms }) =>
        save.mutateAsync(
          { ...terms, deliveringTime: toIso(joinDayAndTime(terms.deliveringTime, hour, country)) },
          { onError: explain },
        )
      }
      onClose={onClose}
    >
      {notice}
      {offer && <CounterOfferHistory offer={offer} />}
      {shipment.stopCount === 2 && <PriceGuide load={shipment} />}
      <PriceInput
        control={control}
        name="priceOffered"
        autoFocus={!offer}
        label={t('offers.yourPrice')}
        hint={t('offers.excludesVat')}
      />
      <EarningsPreview typedPrice={price} isZeroRated={isAbroad(shipment)} />
      {!offer && (
        <Button onClick={onNameLater} sx={{ alignSelf: 'start' }}>
          {t('orders.nameLater')}
        </Button>
      )}
      <CrewInputs shipment={shipment} lastDay={isDaySound ? day : firstChoice} />
      <DayAndTimeInputs
        control={control}
        name="deliveringTime"
        label={t('shipmentOffers.deliversBy')}
        hint={t('shipmentOffers.asked', { date: formatLocal(asked, language, country) })}
        country={country}
        timeName="hour"
        timeLabel={t('shipments.field.dropOffTime')}
        check={(delivery) => deliveryProblemOf(delivery, pickUp)}
      />
    </FormDialog>
  );
}
