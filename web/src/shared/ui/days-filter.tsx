import { lazy, type ReactNode, Suspense, useState } from 'react';
import { addDays, type Day, muscatDayOf } from '@domain/core/calendar';
import { formatDate } from '../format/dates';
import { useLocale } from '../i18n/locale';
import { type Days, useDays, useListAddress } from '../routing/list-address';
import { useNow } from '../state/use-now';
import { ChoiceBox } from './choice-box';

const DaysDialog = lazy(() => import('../forms/days-dialog'));

const PERIODS = ['all', 'thisMonth', 'lastMonth', 'thisYear', 'lastYear'] as const;

function daysOfPeriods(today: Day): Record<(typeof PERIODS)[number], Days> {
  const firstOf = (day: Day): Day => `${day.slice(0, 8)}01`;
  const monthOf = (day: Day): Days => ({
    from: firstOf(day),
    to: addDays(firstOf(addDays(firstOf(day), 31)), -1),
  });
  const yearOf = (year: number): Days => ({ from: `${year}-01-01`, to: `${year}-12-31` });
  const year = Number(today.slice(0, 4));
  return {
    all: {},
    thisMonth: monthOf(today),
    lastMonth: monthOf(addDays(firstOf(today), -1)),
    thisYear: yearOf(year),
    lastYear: yearOf(year - 1),
  };
}

/** Writes the `from` and `to` parameters of the address. */
export function DaysFilter(): ReactNode {
  const { t, language } = useLocale();
  const [days, { change }] = [useDays(), useListAddress()];
  const [isChoosing, setIsChoosing] = useState(false);
  const periods = daysOfPeriods(muscatDayOf(useNow()));
  const period = PERIODS.find((each) => periods[each].from === days.from && periods[each].to === days.to);
  const inWords = [days.from, days.to].map((day) => (day ? formatDate(day, language) : '…')).join(' – ');
  return (
    <>
      <ChoiceBox
        label={t('common.days.label')}
        value={period ?? 'chosen'}
        choices={[...PERIODS, ...(period ? [] : (['chosen'] as const)), 'other']}
        labelOf={(choice) => (choice === 'chosen' ? inWords : t(`common.days.${choice}`))}
        onChoose={(choice) => {
          if (choice === 'other') setIsChoosing(true);
          else if (choice !== 'chosen') change({ from: '', to: '', ...periods[choice] });
        }}
      />
      <Suspense>
        {isChoosing && <DaysDialog days={days} onApply={change} onClose={() => setIsChoosing(false)} />}
      </Suspense>
    </>
  );
}
