import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import type { Schemas } from '../../../shared/api/types';
import { formatLocal } from '../../../shared/format/dates';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { TONES } from '../../../shared/theme/colors';
import { Hint } from '../../../shared/ui/heading';
import { describeAge } from './age';

interface ArrivalProps {
  arrival: Schemas['ArrivalView'];
  /** The last stop's, on whose clocks it is shown. */
  place: string;
  now: Date;
  isBrief?: boolean;
}

/** When the truck is expected, what that rests on, and how old that is. */
export function Arrival({ arrival, place, now, isBrief = false }: ArrivalProps): ReactNode {
  const { t, language } = useLocale();
  const { at, basis, asOf, kmLeft, isAfterPromise, isHeldUp } = arrival;
  const time = formatLocal(at, language, countryOf(place));
  const tense = Date.parse(at) < +now ? 'wasExpected' : 'expected';
  const details = [
    t(`map.arrival.basis.${basis}`, { age: asOf ? describeAge(t, +now - Date.parse(asOf)) : '' }),
    !isBrief && t('map.arrival.left', { km: formatNumber(kmLeft) }),
    !isBrief && isAfterPromise && t('map.arrival.afterPromise'),
  ];
  return (
    <div>
      <Typography
        variant={isBrief ? 'body2' : 'body1'}
        sx={{ fontWeight: isBrief ? 500 : 600, color: isAfterPromise ? TONES.error.color : undefined }}
      >
        {t(`map.arrival.${isHeldUp ? 'heldUp' : tense}`, { time })}
      </Typography>
      <Hint variant={isBrief ? 'caption' : 'body2'} component="p">
        {details.filter(Boolean).join(' · ')}
      </Hint>
    </div>
  );
}
