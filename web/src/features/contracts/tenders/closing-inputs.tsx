import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { type Day, endOf, toIso } from '@domain/core/calendar';
import { joinDayAndTime } from '../../../shared/forms/day-and-time';
import { DayAndTimeInputs } from '../../../shared/forms/day-and-time-inputs';
import { useLocale } from '../../../shared/i18n/locale';

export interface ClosingValues {
  closesAt: Day;
  closesTime: string;
}

/** A day alone closes in its last minute, since midnight would be shown as the day after. */
export function closingIn({ closesAt, closesTime }: ClosingValues): string {
  return toIso(joinDayAndTime(closesAt, closesTime || '23:59'));
}

export function ClosingInputs(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<ClosingValues>();
  return (
    <DayAndTimeInputs
      control={control}
      name="closesAt"
      label={t('tenders.field.closesOn')}
      timeName="closesTime"
      timeLabel={t('tenders.field.closesTime')}
      check={(close) => (endOf(close) <= new Date() ? 'date_in_past' : undefined)}
    />
  );
}
