import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { MINUTE_MS } from '@domain/core/calendar';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { isHeardLate } from '@domain/freight/waiting';
import type { StopClock } from '../../../shared/api/types';
import { formatLocal } from '../../../shared/format/dates';
import type { Translate } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';
import { Fact, Facts } from '../../../shared/ui/facts';
import { Hint } from '../../../shared/ui/heading';
import { moneyInWords } from '../../../shared/ui/money';

export function minutesIn({ startsAt, leftAt }: StopClock, now: Date): number {
  return Math.max(+new Date(leftAt ?? now) - +new Date(startsAt), 0) / MINUTE_MS;
}

/** Where what was reported is not when the server heard of it. */
function HeardLate({ clock }: { clock: StopClock }): ReactNode {
  const { t, language } = useLocale();
  const { arrivedAt, arrivalHeardAt, leftAt, departureHeardAt, serverPaidHours, place } = clock;
  const times = [
    ['arrival', arrivedAt, arrivalHeardAt],
    ['departure', leftAt, departureHeardAt],
  ] as const;
  const late = times.flatMap(([name, reported, heard]) =>
    reported && heard && isHeardLate(new Date(reported), new Date(heard))
      ? t(`waiting.heard.${name}`, { time: formatLocal(heard, language, countryOf(place)) })
      : [],
  );
  return (
    late.length > 0 && (
      <Alert severity="warning" role="note">
        <AlertTitle>{t('waiting.heard.title')}</AlertTitle>
        {late.join(' ')} {t('waiting.heard.hours', { hours: serverPaidHours })}
      </Alert>
    )
  );
}

/** The times that waiting is reckoned from. */
export function ClockFacts({ clock }: { clock: StopClock }): ReactNode {
  const { t, language } = useLocale();
  const { arrivedAt, costsFrom, leftAt, isOnTime, place } = clock;
  const local = (iso: string): string => formatLocal(iso, language, countryOf(place));
  return (
    <>
      <Facts dense minWidth={140}>
        <Fact label={t('waiting.arrived')}>{local(arrivedAt)}</Fact>
        <Fact label={t('waiting.freeUntil')}>{isOnTime && local(costsFrom)}</Fact>
        <Fact label={t('waiting.left')}>{leftAt && local(leftAt)}</Fact>
      </Facts>
      {!isOnTime && <Hint>{t('waiting.late')}</Hint>}
      <HeardLate clock={clock} />
    </>
  );
}

/** "3.25 h to pay, 16.250 OMR". */
export function describePaid(t: Translate, hours: number, amount: number | undefined): string {
  return [t('waiting.paidHours', { hours }), amount && moneyInWords(t, amount)].filter(Boolean).join(' · ');
}
