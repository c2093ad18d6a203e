import { type ReactNode, useEffect } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { muscatDayOf } from '@domain/core/calendar';
import { isolate } from '@domain/core/language';
import { PlaceField } from '../../../shared/catalogues/catalogue-fields';
import { truckTypeName } from '../../../shared/catalogues/names';
import { DateInput } from '../../../shared/forms/date-input';
import { FieldRow } from '../../../shared/forms/field-row';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { SelectInput } from '../../../shared/forms/select-input';
import { PriceInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import type { Truck } from '../../fleet/fleet-queries';
import { useNextFree } from '../load-board/board-search';
import { type MyEmptyTruck, useAdvertise } from './empty-truck-calls';

interface AdvertDialogProps {
  trucks: Truck[];
  /** The advert being changed. */
  advert?: MyEmptyTruck;
  onClose: () => void;
}

export function AdvertDialog({ trucks, advert, onClose }: AdvertDialogProps): ReactNode {
  const { t, language } = useLocale();
  const advertise = useAdvertise();
  const today = muscatDayOf(new Date());
  const form = useForm({
    defaultValues: {
      truckId: advert?.truckId ?? (trucks.length === 1 ? trucks[0]?._id : undefined) ?? '',
      place: advert?.place ?? '',
      firstDay: advert && advert.firstDay > today ? advert.firstDay : today,
      lastDay: advert?.lastDay ?? '',
      toward: advert?.toward ?? '',
      askingPrice: String(advert?.askingPrice ?? ''),
    },
  });
  const { control } = form;
  const { data: free } = useNextFree(useWatch({ control, name: 'truckId' }));
  // Where and when the truck is next free fills in whatever the carrier has not set itself.
  useEffect(() => {
    if (!free || advert) return;
    if (!form.getFieldState('place').isDirty) form.resetField('place', { defaultValue: free.place ?? '' });
    if (!form.getFieldState('firstDay').isDirty) form.resetField('firstDay', { defaultValue: free.day });
  }, [free, advert, form]);
  const names = new Map(
    trucks.map(({ _id, plateNumber, truckType }) => [
      _id,
      `${isolate(plateNumber)} · ${truckTypeName(truckType, language) ?? ''}`,
    ]),
  );

  return (
    <FormDialog
      form={form}
      width="sm"
      about={advert?._id}
      title={t(advert ? 'emptyTrucks.edit' : 'emptyTrucks.advertise')}
      submitLabel={t('emptyTrucks.publish')}
      onSubmit={(values) => advertise.mutateAsync(values)}
      onClose={onClose}
    >
      <SelectInput
        control={control}
        name="truckId"
        label={t('emptyTrucks.field.truck')}
        emptyLabel={advert ? undefined : t('emptyTrucks.chooseTruck')}
        choices={advert ? [advert.truckId] : [...names.keys()]}
        labelOf={(id) => names.get(id) ?? advert?.plateNumber ?? ''}
      />
      <FieldRow>
        <PlaceField control={control} name="place" label={t('emptyTrucks.field.place')} />
        <PlaceField control={control} name="toward" optional label={t('emptyTrucks.field.toward')} />
        <DateInput
          control={control}
          name="firstDay"
          earliest={today}
          label={t('emptyTrucks.field.firstDay')}
        />
        <DateInput
          control={control}
          name="lastDay"
          optional
          earliest={today}
          label={t('emptyTrucks.field.lastDay')}
        />
      </FieldRow>
      <PriceInput
        control={control}
        name="askingPrice"
        optional
        label={t('emptyTrucks.field.askingPrice')}
        hint={t('emptyTrucks.priceHint')}
      />
      <Hint>{t('emptyTrucks.whatClientsSee')}</Hint>
    </FormDialog>
  );
}
