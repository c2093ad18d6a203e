import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { usePlaceName } from '../../../shared/catalogues/known-places';
import { truckTypeName } from '../../../shared/catalogues/names';
import { formatDate } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { moneyInWords } from '../../../shared/ui/money';
import type { EmptyTruck, MyEmptyTruck } from './empty-truck-calls';

/** An advert's title and lines, as both sides read them. A load that was sent leads to `loadsPath`. */
export function useAdvertTerms(
  advert: EmptyTruck | MyEmptyTruck,
  loadsPath: string,
): { title: string; lines: ReactNode[] } {
  const { t, language } = useLocale();
  const [place, toward] = [usePlaceName(advert.place), usePlaceName(advert.toward)];
  const { askingPrice, sentLoads } = advert;
  const [first, last] = [formatDate(advert.firstDay, language), formatDate(advert.lastDay, language)];
  const wishes = [
    toward ? t('emptyTrucks.heading', { place: toward }) : t('emptyTrucks.anyDirection'),
    askingPrice !== undefined && t('emptyTrucks.asks', { price: moneyInWords(t, askingPrice) }),
  ];
  const sent = sentLoads.length > 0 && (
    <Box component="span" sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
      {t('emptyTrucks.sentLoads')}
      {sentLoads.map(({ shipmentId, number }) => (
        <Link key={shipmentId} component={RouterLink} to={`${loadsPath}/${shipmentId}`} sx={{ py: 0.25 }}>
          <bdi dir="ltr">{number}</bdi>
        </Link>
      ))}
    </Box>
  );
  return {
    title: t('emptyTrucks.truckIn', {
      truck: truckTypeName(advert.truckType, language) ?? '',
      place: place ?? '',
    }),
    lines: [
      first === last ? first : t('emptyTrucks.days', { first, last }),
      wishes.filter(Boolean).join(' · '),
      sent,
    ].filter(Boolean),
  };
}
