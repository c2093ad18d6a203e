import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { addDays, type Day, daysBetween } from '@domain/core/calendar';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { readDay } from '@domain/core/input/dates';
import { findPin } from '@domain/core/input/pins';
import { banAt, type TruckBan } from '@domain/core/truck-bans';
import { STOP_KINDS } from '@domain/freight/stops';
import { PlaceField } from '../../../../shared/catalogues/catalogue-fields';
import { usePlace } from '../../../../shared/catalogues/known-places';
import { checkTripDays } from '../../../../shared/forms/checks';
import { DayAndTimeInputs } from '../../../../shared/forms/day-and-time-inputs';
import { FieldRow } from '../../../../shared/forms/field-row';
import { SelectInput } from '../../../../shared/forms/select-input';
import { TextInput } from '../../../../shared/forms/text-input';
import { useLocale } from '../../../../shared/i18n/locale';
import { useVisit } from '../../../../shared/routing/visit';
import { useRates } from '../../../ledger/credit-queries';
import { PinnedAddressInput } from '../../map/pinned-address-input';
import { describeBan } from '../ban-words';
import { FormSection } from './form-section';
import { SavedStop } from './saved-stop';
import type { ShipmentValues } from './shipment-values';
import { datesAt, isEnd, problemsAt, type StopKey } from './stop-values';
import { useStopTitle } from './use-route';

function useLabelOf(stop: StopKey): (part: 'Place' | 'Address' | 'Date' | 'Time') => string {
  const { t } = useLocale();
  return (part) => (isEnd(stop) ? t(`shipments.field.${stop}${part}`) : t(`stops.field.${part}`));
}

function useBanAt(stop: StopKey): TruckBan | undefined {
  const { control, getValues } = useFormContext<ShipmentValues>();
  const [code] = useWatch({
    control,
    name: [`${stop}Place`, `${stop}Date`, `${stop}Time`, `${stop}UntilDate`, `${stop}UntilTime`],
  });
  const [place, bans] = [usePlace(code), useRates().data?.truckBans];
  const { date, until } = datesAt(stop, getValues());
  return place && date && bans && banAt(bans, place.governorate, { date, until });
}

function DateInputs({ stop }: { stop: StopKey }): ReactNode {
  const { t } = useLocale();
  const { control, getValues, setValue, getFieldState, formState } = useFormContext<ShipmentValues>();
  const [labelOf, ban] = [useLabelOf(stop), useBanAt(stop)];
  const country = countryOf(useWatch({ control, name: `${stop}Place` }));

  // A same-day or next-day drop-off follows the pickup. One that the client has chosen, now or before, stays.
  function moveDropOff(pickUpDay: Day): void {
    const { pickUpDate = '', dropOffDate = '' } = formState.defaultValues ?? {};
    const tripDays = daysBetween(pickUpDate, dropOffDate);
    const isChosen = getFieldState('dropOffDate').isTouched || tripDays > 1;
    if (readDay(pickUpDay).ok && !isChosen) setValue('dropOffDate', addDays(pickUpDay, tripDays));
  }

  function keep(day: Day): void {
    setValue(`${stop}Date`, day, { shouldTouch: true });
  }

  return (
    <>
      <DayAndTimeInputs
        control={control}
        name={`${stop}Date`}
        label={labelOf('Date')}
        timeName={`${stop}Time`}
        timeLabel={labelOf('Time')}
        country={country}
        check={() => problemsAt(stop, getValues()).date}
        onChanged={stop === 'pickUp' ? moveDropOff : keep}
      />
      {ban && (
        <Alert severity="warning" role="status">
          {describeBan(t, ban)}
        </Alert>
      )}
    </>
  );
}

/** A schedule's own inputs say when its loads begin and end. */
function ScheduledInputs({ stop }: { stop: StopKey }): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<ShipmentValues>();
  if (isEnd(stop)) return null;
  return (
    <FieldRow onPhoneToo>
      <TextInput
        control={control}
        name={`${stop}DaysAfter`}
        kind="number"
        label={t('stops.field.DaysAfter')}
        check={checkTripDays}
      />
      <TextInput
        control={control}
        name={`${stop}Time`}
        kind="time"
        optional
        label={t('stops.field.Time')}
        hint={t('common.optionalTime')}
      />
    </FieldRow>
  );
}

interface StopInputsProps {
  stop: StopKey;
  isDated: boolean;
  /** For a contract's loads. */
  inOman: boolean;
  /** Beside the title. */
  action?: ReactNode;
}

export function StopInputs({ stop, isDated, inOman, action }: StopInputsProps): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  const { control, getValues, setValue } = useFormContext<ShipmentValues>();
  const labelOf = useLabelOf(stop);

  // A pin and a corrected distance belong to the place that they were given for. A pin in the address belongs to that.
  function forgetOldPlace(): void {
    setValue(`${stop}Pin`, findPin(getValues(`${stop}Address`)) ?? null);
    setValue('distanceKm', '');
  }

  return (
    <FormSection title={useStopTitle(stop)} action={action}>
      {stop.startsWith('stop') && (
        <SelectInput
          control={control}
          name={`${stop}Kind`}
          label={t('stops.field.Kind')}
          choices={STOP_KINDS}
          labelOf={(kind) => t(`stops.kind.${kind}`)}
        />
      )}
      {area === 'client' && <SavedStop stop={stop} />}
      <PlaceField
        control={control}
        name={`${stop}Place`}
        label={labelOf('Place')}
        inOman={inOman}
        check={() => problemsAt(stop, getValues()).place}
        onChanged={forgetOldPlace}
      />
      <PinnedAddressInput
        onPin={(pin) => setValue(`${stop}Pin`, pin)}
        control={control}
        name={`${stop}Address`}
        label={labelOf('Address')}
      />
      {isDated ? <DateInputs stop={stop} /> : <ScheduledInputs stop={stop} />}
    </FormSection>
  );
}
