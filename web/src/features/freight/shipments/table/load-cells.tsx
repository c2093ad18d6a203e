import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import type { ShipmentOffer } from '../../../../shared/api/types';
import { Lane } from '../../../../shared/catalogues/lane';
import { truckTypeName } from '../../../../shared/catalogues/names';
import { formatLocal } from '../../../../shared/format/dates';
import { useLocale } from '../../../../shared/i18n/locale';
import { Hint } from '../../../../shared/ui/heading';
import { Clipped } from '../../../../shared/ui/table/data-table';
import type { RowLoad } from '../load-row';

export function NumberCell({ load, to }: { load: RowLoad; to: string }): ReactNode {
  return (
    <Link component={RouterLink} to={to}>
      <bdi dir="ltr">{load.number}</bdi>
    </Link>
  );
}

export function RouteCell({ load, cargo }: { load: RowLoad; cargo?: string }): ReactNode {
  const { t, language } = useLocale();
  const notes = [
    load.stopCount > 2 && t('stops.count', { count: load.stopCount }),
    cargo,
    truckTypeName(load.truckType, language),
  ];
  return (
    <>
      <Lane origin={load.pickUpPlace} destination={load.destinationPlace} />
      <Clipped isQuiet text={notes.filter(Boolean).join(' · ')} />
    </>
  );
}

/** The day, with any time of day under it. */
export function DateCell({ iso, place }: { iso: string; place: string }): ReactNode {
  const [day, time] = formatLocal(iso, useLocale().language, countryOf(place)).split(' · ');
  return (
    <>
      <time dateTime={iso}>{day}</time>
      {time && <Hint>{time}</Hint>}
    </>
  );
}

export function CrewCell({ truck, driver }: Partial<Pick<ShipmentOffer, 'truck' | 'driver'>>): ReactNode {
  return (
    <>
      <bdi dir="ltr">{truck?.plateNumber}</bdi>
      <Clipped isQuiet text={driver?.name} />
    </>
  );
}
