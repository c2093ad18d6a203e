import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { addDays, type Day, type DayOrInstant, daysBetween } from '@domain/core/calendar';
import type { ErrorKey } from '@domain/errors';
import { readDay } from '@domain/core/input/dates';
import { findPin } from '@domain/core/input/pins';
import { deliveryProblemOf, pickUpProblemOf } from '@domain/freight/shipment-checks';
import type { End } from '@domain/freight/shipments';
import { PlaceField } from '../../../../shared/catalogues/catalogue-fields';
import { joinDayAndTime } from '../../../../shared/forms/day-and-time';
import { DayAndTimeInputs } from '../../../../shared/forms/day-and-time-inputs';
import { useLocale } from '../../../../shared/i18n/locale';
import { useVisit } from '../../../../shared/routing/visit';
import { PinnedAddressInput } from '../../map/pinned-address-input';
import { FormSection } from './form-section';
import { SavedStop } from './saved-stop';
import type { ShipmentValues } from './shipment-values';

interface StopInputsProps {
  stop: End;
  isDated: boolean;
}

export function StopInputs({ stop, isDated }: StopInputsProps): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  const { control, getValues, setValue, getFieldState, formState } = useFormContext<ShipmentValues>();

  function checkDate(date: DayOrInstant): ErrorKey | undefined {
    if (stop === 'pickUp') return pickUpProblemOf(date, new Date());
    const { pickUpDate, pickUpTime } = getValues();
    return readDay(pickUpDate).ok
      ? deliveryProblemOf(date, joinDayAndTime(pickUpDate, pickUpTime))
      : undefined;
  }

  // A same-day or next-day drop-off follows the pickup. One that the client has chosen, now or before, stays.
  function moveDropOff(pickUpDay: Day): void {
    const { pickUpDate = '', dropOffDate = '' } = formState.defaultValues ?? {};
    const tripDays = daysBetween(pickUpDate, dropOffDate);
    const isChosen = getFieldState('dropOffDate').isTouched || tripDays > 1;
    if (readDay(pickUpDay).ok && !isChosen) setValue('dropOffDate', addDays(pickUpDay, tripDays));
  }

  function keepDropOff(day: Day): void {
    setValue('dropOffDate', day, { shouldTouch: true });
  }

  // A pin and a corrected distance belong to the place that they were given for. A pin in the address belongs to that.
  function forgetOldPlace(): void {
    setValue(`${stop}Pin`, findPin(getValues(`${stop}Address`)) ?? null);
    setValue('distanceKm', '');
  }

  return (
    <FormSection title={t(`shipments.stop.${stop}`)}>
      {area === 'client' && <SavedStop stop={stop} />}
      <PlaceField
        control={control}
        name={`${stop}Place`}
        label={t(`shipments.field.${stop}Place`)}
        onChanged={forgetOldPlace}
      />
      <PinnedAddressInput
        onPin={(pin) => setValue(`${stop}Pin`, pin)}
        control={control}
        name={`${stop}Address`}
        label={t(`shipments.field.${stop}Address`)}
      />
      {isDated && (
        <DayAndTimeInputs
          control={control}
          name={`${stop}Date`}
          label={t(`shipments.field.${stop}Date`)}
          timeName={`${stop}Time`}
          timeLabel={t(`shipments.field.${stop}Time`)}
          check={checkDate}
          onChanged={stop === 'pickUp' ? moveDropOff : keepDropOff}
        />
      )}
    </FormSection>
  );
}
