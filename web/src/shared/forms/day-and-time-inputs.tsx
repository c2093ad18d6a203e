import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { type FieldPathByValue, type FieldValues, useFormContext } from 'react-hook-form';
import type { DayOrInstant } from '@domain/core/calendar';
import { COUNTRIES, type Country } from '@domain/core/catalogues/countries';
import { nameIn } from '../catalogues/names';
import { useLocale } from '../i18n/locale';
import type { Check } from './checks';
import { DateInput } from './date-input';
import { joinDayAndTime } from './day-and-time';
import { TextInput } from './text-input';
import type { FieldProps } from './use-field';

interface DayAndTimeInputsProps<Values extends FieldValues> extends Omit<FieldProps<Values>, 'check'> {
  timeName: FieldPathByValue<Values, string>;
  timeLabel: string;
  /** Whose clocks the time is on. */
  country?: Country;
  check: Check<DayOrInstant>;
}

/** A day with an optional time. They are judged together, and the problem stands at the day. */
export function DayAndTimeInputs<Values extends FieldValues>({
  timeName,
  timeLabel,
  check,
  country = 'OM',
  ...day
}: DayAndTimeInputsProps<Values>): ReactNode {
  const { t, language } = useLocale();
  const isElsewhere = COUNTRIES[country].utcOffset !== COUNTRIES.OM.utcOffset;
  const { getValues } = useFormContext<Values>();
  return (
    <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: 'minmax(0, 6fr) minmax(0, 5fr)' }}>
      <DateInput {...day} check={(typed) => check(joinDayAndTime(typed, getValues(timeName), country))} />
      <TextInput
        control={day.control}
        name={timeName}
        kind="time"
        optional
        label={timeLabel}
        hint={
          isElsewhere
            ? t('common.localTime', { country: nameIn(language, COUNTRIES[country]) })
            : t('common.optionalTime')
        }
        rechecks={day.name}
      />
    </Box>
  );
}
