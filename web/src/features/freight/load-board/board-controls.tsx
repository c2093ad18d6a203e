import AlertIcon from '@mui/icons-material/AddAlertOutlined';
import { Box, Button, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { isolate } from '@domain/core/language';
import { LOAD_SORTS } from '@domain/freight/load-board';
import { PlaceField, TruckTypeField } from '../../../shared/catalogues/catalogue-fields';
import { usePlaceName } from '../../../shared/catalogues/known-places';
import { truckTypeName } from '../../../shared/catalogues/names';
import { formatDate } from '../../../shared/format/dates';
import { DateInput } from '../../../shared/forms/date-input';
import { FieldRow } from '../../../shared/forms/field-row';
import { FilterFormDialog } from '../../../shared/forms/filter-form-dialog';
import { SelectInput } from '../../../shared/forms/select-input';
import type { FieldProps } from '../../../shared/forms/use-field';
import { useLocale } from '../../../shared/i18n/locale';
import { OnDuty } from '../../../shared/routing/duty';
import { useListAddress } from '../../../shared/routing/list-address';
import { FilterBar } from '../../../shared/ui/filter-bar';
import { Hint } from '../../../shared/ui/heading';
import { SearchBox } from '../../../shared/ui/search-box';
import { useMyTrucks } from '../../fleet/fleet-queries';
import { LaneAlertDialog } from '../lane-alerts/lane-alert-dialog';
import { radiusInWords, USUAL_RADIUS } from '../lane-alerts/radii';
import { RadiusInput } from '../lane-alerts/radius-input';
import {
  ANY_OF_MINE,
  BOARD_FILTERS,
  type BoardFilter,
  type BoardSearch,
  truckIdIn,
  useNextFree,
} from './board-search';

type Field = FieldProps<Record<string, string>>;

/** A wide screen has these on the page itself. */
const AT_HAND: readonly BoardFilter[] = ['near', 'radiusKm', 'truck'];

function useTruckNames(): Map<string, string> {
  const { t, language } = useLocale();
  const trucks = useMyTrucks().data?.items ?? [];
  return new Map([
    [ANY_OF_MINE, t('loadBoard.anyOfMine')],
    ...trucks
      .toSorted((one, other) => one.plateNumber.localeCompare(other.plateNumber, 'en', { numeric: true }))
      .map(({ _id, plateNumber, truckType }): [string, string] => [
        _id,
        `${isolate(plateNumber)} · ${truckTypeName(truckType, language) ?? ''}`,
      ]),
  ]);
}

function TruckChoice(field: Field): ReactNode {
  const { t } = useLocale();
  const names = useTruckNames();
  return (
    <SelectInput
      {...field}
      emptyLabel={t('loadBoard.allLoads')}
      choices={[...names.keys()]}
      labelOf={(id) => names.get(id) ?? ''}
    />
  );
}

function Filters({ search, isWide }: { search: BoardSearch; isWide: boolean }): ReactNode {
  const { t, language } = useLocale();
  const { near, toward, radiusKm = USUAL_RADIUS, pickUpFrom, pickUpTo, type, truck = '' } = search;
  const labelOf = (name: BoardFilter): string => t(`loadBoard.filter.${name}`);
  const worded: Record<BoardFilter, string | undefined> = {
    near: usePlaceName(near),
    toward: usePlaceName(toward),
    radiusKm: radiusKm === USUAL_RADIUS ? undefined : radiusInWords(radiusKm, t),
    pickUpFrom: pickUpFrom && formatDate(pickUpFrom, language),
    pickUpTo: pickUpTo && formatDate(pickUpTo, language),
    type: truckTypeName(type, language),
    truck: useTruckNames().get(truck),
  };
  const chips = BOARD_FILTERS.filter((name) => !isWide || !AT_HAND.includes(name));
  return (
    <FilterBar
      search={<SearchBox label={t('shipments.search')} />}
      change={useListAddress().change}
      filters={chips.map((name) => ({ name, label: labelOf(name), value: worded[name] }))}
      dialog={(props) => (
        <FilterFormDialog
          {...props}
          names={BOARD_FILTERS}
          filters={{ ...search, radiusKm }}
          labelOf={labelOf}
        >
          {(field) => (
            <FieldRow>
              <PlaceField {...field('near')} />
              <PlaceField {...field('toward')} />
              <RadiusInput {...field('radiusKm')} />
              <TruckChoice {...field('truck')} />
              <DateInput {...field('pickUpFrom')} />
              <DateInput {...field('pickUpTo')} />
              <TruckTypeField {...field('type')} />
            </FieldRow>
          )}
        </FilterFormDialog>
      )}
    />
  );
}

/** The search, which lives in the address. A phone keeps most of it in a dialog, so that the loads start near the top. */
export function BoardControls({ search, isWide }: { search: BoardSearch; isWide: boolean }): ReactNode {
  const { t, language } = useLocale();
  const { change } = useListAddress();
  const [isSaving, setIsSaving] = useState(false);
  const { near = '', toward, radiusKm = USUAL_RADIUS, truck = '', sort } = search;
  const { control } = useForm<Record<string, string>>({ values: { near, radiusKm, truck, sort } });
  const field = (name: BoardFilter | 'sort'): Field => ({
    control,
    name,
    label: t(`loadBoard.filter.${name}`),
    onChanged: (value) => change({ [name]: value }),
  });
  const { data: free } = useNextFree(truckIdIn(search));
  const freePlace = usePlaceName(free?.place);
  const centre = search.near ?? free?.place;
  const sorts = LOAD_SORTS.filter((each) => each !== 'nearest' || centre !== undefined || each === sort);

  return (
    <Stack spacing={1.5}>
      <Filters search={search} isWide={isWide} />
      <Box
        sx={{
          display: 'grid',
          gap: 1,
          alignItems: 'end',
          gridTemplateColumns: `${isWide ? '5fr 4fr 5fr ' : ''}minmax(0, 5fr) auto`,
        }}
      >
        {isWide && (
          <>
            <PlaceField {...field('near')} optional />
            <RadiusInput {...field('radiusKm')} />
            <TruckChoice {...field('truck')} optional />
          </>
        )}
        <SelectInput {...field('sort')} choices={sorts} labelOf={(each) => t(`loadBoard.sort.${each}`)} />
        <OnDuty duty="operations">
          <Button startIcon={<AlertIcon />} onClick={() => setIsSaving(true)} sx={{ px: 1 }}>
            {t('loadBoard.saveAlert')}
          </Button>
        </OnDuty>
      </Box>
      {free && (
        <Hint role="status">
          {freePlace
            ? t('loadBoard.freeAt', { place: freePlace, day: formatDate(free.day, language) })
            : t('loadBoard.freeSomewhere', { day: formatDate(free.day, language) })}
        </Hint>
      )}
      {isSaving && (
        <LaneAlertDialog
          lane={{ pickUpPlace: centre, dropOffPlace: toward, radiusKm }}
          note={t('loadBoard.alertNote')}
          onClose={() => setIsSaving(false)}
        />
      )}
    </Stack>
  );
}
