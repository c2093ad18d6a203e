import { Button, Chip, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { muscatDayOf } from '@domain/core/calendar';
import { formatDate } from '../../../shared/format/dates';
import { checkLoadsPerDay, checkTripDays } from '../../../shared/forms/checks';
import { DateInput } from '../../../shared/forms/date-input';
import { FieldRow } from '../../../shared/forms/field-row';
import { TextInput } from '../../../shared/forms/text-input';
import { WeekdaysInput } from '../../../shared/forms/weekdays-input';
import { useLocale } from '../../../shared/i18n/locale';
import { FormSection } from '../shipments/form/form-section';
import { type ScheduleValues, withDate } from './schedule-values';

function SkipDateInputs(): ReactNode {
  const { t, language } = useLocale();
  const { control, setValue, getValues, trigger } = useFormContext<ScheduleValues>();
  const days = useWatch({ control, name: 'skipDates' });
  const [today] = useState(() => muscatDayOf(new Date()));

  async function add(): Promise<void> {
    if (!(await trigger('dateToSkip'))) return;
    setValue('skipDates', withDate(days, getValues('dateToSkip')));
    setValue('dateToSkip', '');
  }

  return (
    <Stack spacing={1} sx={{ minWidth: 0 }}>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'start' }}>
        <DateInput
          control={control}
          name="dateToSkip"
          optional
          label={t('schedules.field.skipDates')}
          earliest={today}
        />
        <Button variant="outlined" onClick={() => void add()} sx={{ mt: 3.25, minHeight: 44, flexShrink: 0 }}>
          {t('schedules.skip')}
        </Button>
      </Stack>
      <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
        {days.map((day) => {
          const date = formatDate(day, language);
          const remove = (): void =>
            setValue(
              'skipDates',
              days.filter((other) => other !== day),
            );
          return (
            <Chip
              key={day}
              label={date}
              aria-label={t('schedules.unskip', { date })}
              onClick={remove}
              onDelete={remove}
            />
          );
        })}
      </Stack>
    </Stack>
  );
}

/** When a schedule's loads leave, in place of one load's dates. */
export function PatternInputs(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<ScheduleValues>();
  return (
    <FormSection title={t('schedules.pattern')}>
      <WeekdaysInput label={t('schedules.field.weekdays')} />
      <FieldRow onPhoneToo>
        <TextInput
          control={control}
          name="count"
          kind="number"
          label={t('schedules.field.count')}
          check={checkLoadsPerDay}
        />
        <TextInput
          control={control}
          name="pickUpTime"
          kind="time"
          optional
          label={t('shipments.field.pickUpTime')}
          hint={t('common.optionalTime')}
        />
      </FieldRow>
      <FieldRow>
        <TextInput
          control={control}
          name="tripDays"
          kind="number"
          label={t('schedules.field.tripDays')}
          hint={t('schedules.tripDaysHint')}
          check={checkTripDays}
        />
        <SkipDateInputs />
      </FieldRow>
    </FormSection>
  );
}
