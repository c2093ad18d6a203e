import { Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { Lane } from '../../../shared/catalogues/lane';
import { truckTypeName } from '../../../shared/catalogues/names';
import { formatLocal } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { formatNumber, formatRials } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { Money } from '../../../shared/ui/money';
import { openTrucksOf } from '../shipment-offers/order-offers';
import type { OpenLoad } from './board-search';

interface FactProps {
  load: OpenLoad;
}

function TwoLines({ first, second }: { first: ReactNode; second: ReactNode }): ReactNode {
  return (
    <Box sx={{ minWidth: 0 }}>
      <Typography variant="body2">{first}</Typography>
      <Hint variant="caption" component="p">
        {second}
      </Hint>
    </Box>
  );
}

export function LoadName({ load }: FactProps): ReactNode {
  return (
    <Box sx={{ minWidth: 0 }}>
      <Link
        component={RouterLink}
        to={`/carrier/new-requests/${load._id}`}
        sx={{ display: 'block', py: 0.25 }}
      >
        <Lane origin={load.pickUpPlace} destination={load.destinationPlace} />
      </Link>
      <Hint variant="caption" component="p" sx={{ display: 'flex', gap: 1 }}>
        <bdi dir="ltr">{load.number}</bdi>
        <Typography
          component="bdi"
          variant="inherit"
          noWrap
          sx={{ flex: '1 1 0', width: 0, maxWidth: 'max-content' }}
        >
          {fullNameOf(load.client)}
        </Typography>
      </Hint>
    </Box>
  );
}

export function LoadDates({ load }: FactProps): ReactNode {
  const { t, language } = useLocale();
  return (
    <TwoLines
      first={formatLocal(load.pickUpDate, language, countryOf(load.pickUpPlace))}
      second={t('loadBoard.deliverBy', {
        date: formatLocal(load.deliverBy, language, countryOf(load.dropOffPlace)),
      })}
    />
  );
}

export function LoadCargo({ load }: FactProps): ReactNode {
  const { t, language } = useLocale();
  const trucks = openTrucksOf(load);
  const facts = [
    t('shipments.kilograms', { weight: formatNumber(load.weightKg) }),
    trucks > 1 && t('orders.trucks', { count: trucks }),
    load.stopCount > 2 && t('stops.count', { count: load.stopCount }),
  ];
  return (
    <TwoLines
      first={truckTypeName(load.truckType, language)}
      second={
        <Box
          component="span"
          sx={{
            display: 'block',
            maxHeight: '2lh',
            overflow: 'hidden',
            overflowWrap: 'anywhere',
          }}
        >
          {facts.filter(Boolean).join(' · ')} · <bdi>{load.cargoDescription}</bdi>
        </Box>
      }
    />
  );
}

export function LoadDistance({ load: { distanceKm, kmToPickUp } }: FactProps): ReactNode {
  const { t } = useLocale();
  return (
    <TwoLines
      first={`${formatNumber(distanceKm)} ${t('common.km')}`}
      second={kmToPickUp !== undefined && t('loadBoard.kmAway', { km: formatNumber(kmToPickUp) })}
    />
  );
}

export function LoadPrice({ load: { bookNowPrice, bookNowPricePerKm = 0 } }: FactProps): ReactNode {
  const { t } = useLocale();
  if (bookNowPrice === undefined) return <Hint>{t('loadBoard.noPrice')}</Hint>;
  return (
    <TwoLines
      first={
        <Box component="b" sx={{ color: 'primary.main', fontWeight: 600 }}>
          <Money rials={bookNowPrice} />
        </Box>
      }
      second={t('loadBoard.perKm', { price: formatRials(bookNowPricePerKm) })}
    />
  );
}
