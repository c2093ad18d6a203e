import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { type DayOrInstant, toIso } from '@domain/core/calendar';
import { readDay } from '@domain/core/input/dates';
import { bookNowDeliveryProblemOf } from '@domain/freight/book-now';
import { deliveryProblemOf } from '@domain/freight/shipment-checks';
import { formatLocal } from '../../../shared/format/dates';
import type { Check } from '../../../shared/forms/checks';
import { joinDayAndTime, splitDayAndTime } from '../../../shared/forms/day-and-time';
import { DayAndTimeInputs } from '../../../shared/forms/day-and-time-inputs';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { EarningsPreview } from '../../ledger/earnings-preview';
import { CrewInputs } from '../shipments/crew-inputs';
import type { DialogProps } from '../shipments/shipment-actions';
import { askedDeliveryIn, isAbroad } from '../shipments/shipment-state';
import { useBookNow } from './offer-commands';

export default function BookNowDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t, language } = useLocale();
  const book = useBookNow(shipment);
  const pickUp = joinDayAndTime(...splitDayAndTime(shipment.pickUpDate));
  const { iso: asked, country } = askedDeliveryIn(shipment);
  const [askedDay, askedHour] = splitDayAndTime(asked, country);
  const form = useForm({
    defaultValues: {
      truckId: '',
      driverId: '',
      deliveringTime: askedDay,
      hour: askedHour,
      allowSameDay: false,
    },
  });
  const day = useWatch({ control: form.control, name: 'deliveringTime' });
  const check: Check<DayOrInstant> = (delivery) =>
    bookNowDeliveryProblemOf(delivery, joinDayAndTime(askedDay, askedHour, country)) ??
    deliveryProblemOf(delivery, pickUp);

  return (
    <FormDialog
      title={t('shipments.bookNow')}
      width="sm"
      form={form}
      about={shipment._id}
      submitLabel={t('bookNow.confirm')}
      onSubmit={({ hour, ...terms }) =>
        book.mutateAsync({
          ...terms,
          deliveringTime: toIso(joinDayAndTime(terms.deliveringTime, hour, country)),
        })
      }
      onClose={onClose}
    >
      <EarningsPreview typedPrice={String(shipment.bookNowPrice)} isZeroRated={isAbroad(shipment)} />
      <CrewInputs shipment={shipment} lastDay={readDay(day).ok && !check({ day }) ? day : askedDay} />
      <DayAndTimeInputs
        control={form.control}
        name="deliveringTime"
        label={t('shipmentOffers.deliversBy')}
        hint={t('shipmentOffers.asked', { date: formatLocal(asked, language, country) })}
        country={country}
        timeName="hour"
        timeLabel={t('shipments.field.dropOffTime')}
        check={check}
      />
      <Hint>{t('bookNow.consequence')}</Hint>
    </FormDialog>
  );
}
