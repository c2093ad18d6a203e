import AddIcon from '@mui/icons-material/AddOutlined';
import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { readDay } from '@domain/core/input/dates';
import { LIMITS } from '@domain/core/limits';
import { CONTAINER_SIZES, isReturnLate, readContainerNumber } from '@domain/freight/containers';
import { STOPS_BETWEEN } from '@domain/integrations/imports/stop-columns';
import { CheckboxInput } from '../../../../shared/forms/checkbox-input';
import { countIn, noLongerThan, readableBy } from '../../../../shared/forms/checks';
import { joinDayAndTime } from '../../../../shared/forms/day-and-time';
import { DayAndTimeInputs } from '../../../../shared/forms/day-and-time-inputs';
import { FieldRow } from '../../../../shared/forms/field-row';
import { SelectInput } from '../../../../shared/forms/select-input';
import { TextInput } from '../../../../shared/forms/text-input';
import { useLocale } from '../../../../shared/i18n/locale';
import { Hint } from '../../../../shared/ui/heading';
import { FormSection } from './form-section';
import type { ShipmentValues } from './shipment-values';
import { datesAt } from './stop-values';

/** What may be named or corrected until the delivery. */
export function ContainerDetails(): ReactNode {
  const { t } = useLocale();
  const { control, getValues } = useFormContext<ShipmentValues>();
  const [truckCount = '1', freeUntil, freeTime] = useWatch({
    control,
    name: ['truckCount', 'containerFreeUntil', 'containerFreeTime', 'emptyReturnDate', 'returnsEmpty'],
  });
  const { date } = datesAt('emptyReturn', getValues());
  const isLate =
    date &&
    readDay(freeUntil).ok &&
    isReturnLate([{ date, isEmptyReturn: getValues('returnsEmpty') }], joinDayAndTime(freeUntil, freeTime));
  return (
    <>
      {countIn(truckCount) > 1 ? (
        <Hint>{t('container.eachLater')}</Hint>
      ) : (
        <FieldRow>
          <TextInput
            control={control}
            name="containerNumber"
            kind="code"
            optional
            label={t('container.number')}
            hint={t('container.numberHint')}
            check={readableBy(readContainerNumber)}
          />
          <TextInput
            control={control}
            name="containerSeal"
            kind="code"
            optional
            label={t('container.seal')}
            check={noLongerThan(LIMITS.codeLength)}
          />
        </FieldRow>
      )}
      <FieldRow>
        <DayAndTimeInputs
          control={control}
          name="containerFreeUntil"
          optional
          label={t('container.freeUntil')}
          timeName="containerFreeTime"
          timeLabel={t('stops.field.Time')}
          check={() => undefined}
        />
      </FieldRow>
      {isLate && (
        <Alert severity="warning" role="status">
          {t('stops.warning.return_after_free_time')}
        </Alert>
      )}
    </>
  );
}

export function ContainerInputs({ isDated }: { isDated: boolean }): ReactNode {
  const { t } = useLocale();
  const { control, getValues, setValue } = useFormContext<ShipmentValues>();
  const [size, between] = useWatch({ control, name: ['containerSize', 'between'] });

  // It usually goes back to where it came from.
  function planReturn(returnsEmpty: boolean): void {
    if (!returnsEmpty || getValues('emptyReturnPlace')) return;
    setValue('emptyReturnPlace', getValues('pickUpPlace'));
    setValue('emptyReturnAddress', getValues('pickUpAddress'));
    setValue('emptyReturnDate', getValues('dropOffDate'));
  }

  if (!size) {
    return (
      <Button
        startIcon={<AddIcon />}
        onClick={() => setValue('containerSize', '40ft', { shouldDirty: true })}
        sx={{ alignSelf: 'start' }}
      >
        {t('container.add')}
      </Button>
    );
  }
  return (
    <FormSection title={t('container.title')}>
      <FieldRow>
        <SelectInput
          control={control}
          name="containerSize"
          optional
          label={t('container.size')}
          emptyLabel={t('container.none')}
          choices={CONTAINER_SIZES}
          labelOf={(each) => t(`container.sizes.${each}`)}
          onChanged={(chosen) => chosen || setValue('returnsEmpty', false)}
        />
      </FieldRow>
      {isDated && <ContainerDetails />}
      {between.length < STOPS_BETWEEN.length && (
        <CheckboxInput
          control={control}
          name="returnsEmpty"
          label={t('container.returnsEmpty')}
          onChanged={planReturn}
        />
      )}
    </FormSection>
  );
}
