import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { truckTypeByCode } from '@domain/core/catalogues/truck-types';
import { readDay } from '@domain/core/input/dates';
import { PlaceField, TruckTypeField } from '../../../shared/catalogues/catalogue-fields';
import { placeCodeIn } from '../../../shared/catalogues/known-places';
import { DateInput } from '../../../shared/forms/date-input';
import type { FieldProps } from '../../../shared/forms/use-field';
import { useLocale } from '../../../shared/i18n/locale';
import { dayIn, type ListAddress, textIn, useListAddress } from '../../../shared/routing/list-address';
import { radiusIn, USUAL_RADIUS } from '../lane-alerts/radii';
import { RadiusInput } from '../lane-alerts/radius-input';
import type { EmptyTrucksQuery } from './empty-truck-calls';

export function emptyTrucksQueryIn({ params, paging }: ListAddress): EmptyTrucksQuery {
  return {
    ...paging,
    near: placeCodeIn(textIn(params, 'near')),
    radiusKm: Number(radiusIn(params) ?? USUAL_RADIUS),
    day: dayIn(params, 'day'),
    type: truckTypeByCode(textIn(params, 'type') ?? '')?.code,
  };
}

export function EmptyTruckFilters({ query }: { query: EmptyTrucksQuery }): ReactNode {
  const { t } = useLocale();
  const { change } = useListAddress();
  const { near = '', radiusKm, day = '', type = '' } = query;
  const { control } = useForm<Record<string, string>>({
    values: { near, radiusKm: String(radiusKm), day, type },
  });
  const field = (name: 'near' | 'radiusKm' | 'day' | 'type'): FieldProps<Record<string, string>> => ({
    control,
    name,
    optional: true,
    label: t(`emptyTrucks.filter.${name}`),
    onChanged(value) {
      // A year that is half typed is no day yet.
      if (name !== 'day' || value === '' || readDay(value).ok) change({ [name]: value });
    },
  });
  return (
    <Box
      role="search"
      sx={{
        display: 'grid',
        gap: 1,
        alignItems: 'start',
        '.MuiPickersInputBase-root': { bgcolor: 'background.paper' },
        gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', md: 'repeat(4, minmax(0, 1fr))' },
      }}
    >
      <PlaceField {...field('near')} />
      <RadiusInput {...field('radiusKm')} />
      <DateInput {...field('day')} />
      <TruckTypeField {...field('type')} />
    </Box>
  );
}
