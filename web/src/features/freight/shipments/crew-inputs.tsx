import { Alert, Link } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router';
import type { Day } from '@domain/core/calendar';
import { isolate } from '@domain/core/language';
import type { ErrorKey } from '@domain/errors';
import type { FleetKind } from '@domain/fleet/fleet';
import type { Shipment } from '../../../shared/api/types';
import { truckTypeName } from '../../../shared/catalogues/names';
import { fullNameOf } from '../../../shared/format/names';
import { CheckboxInput } from '../../../shared/forms/checkbox-input';
import { SelectInput } from '../../../shared/forms/select-input';
import { useLocale } from '../../../shared/i18n/locale';
import { QueryView } from '../../../shared/ui/query-view';
import { rivalBookingOf, unfitnessOf } from '../../fleet/crew-checks';
import { useMyBookings, useMyDrivers, useMyTrucks } from '../../fleet/fleet-queries';
import { tripSpanOf } from './shipment-state';

interface Candidate {
  id: string;
  name: string;
  /** Why it cannot take the load. */
  problem: ErrorKey | undefined;
  takenBy: string | undefined;
}

interface MemberInputProps {
  kind: FleetKind;
  candidates: Candidate[];
}

function MemberInput({ kind, candidates }: MemberInputProps): ReactNode {
  const { t } = useLocale();
  const { control, setValue } = useFormContext<Record<`${FleetKind}Id`, string>>();
  const name = `${kind}Id` as const;
  const chosenId = useWatch({ control, name });
  const usable = candidates.filter(({ problem }) => !problem);
  const byId = new Map([...usable, ...candidates].map((candidate) => [candidate.id, candidate]));
  const takenBy = byId.get(chosenId)?.takenBy;

  const onlyChoice = usable.length === 1 ? usable[0]?.id : undefined;
  useEffect(() => {
    if (onlyChoice && !chosenId) setValue(name, onlyChoice);
  }, [onlyChoice, chosenId, name, setValue]);

  function labelOf(id: string): string {
    const candidate = byId.get(id);
    return [candidate?.name, candidate?.problem && t(`errors.${candidate.problem}`)]
      .filter(Boolean)
      .join(' — ');
  }

  return (
    <>
      <SelectInput
        control={control}
        name={name}
        label={t(`trips.${kind}`)}
        emptyLabel={t(`fleet.crew.choose.${kind}`)}
        choices={[...byId.keys()]}
        labelOf={labelOf}
        check={(id) => byId.get(id)?.problem}
      />
      {usable.length === 0 && (
        <Alert severity="warning">
          {t(`fleet.crew.noneUsable.${kind}`)}{' '}
          <Link component={RouterLink} to={`/carrier/${kind}s`} color="inherit" underline="always">
            {t(`fleet.crew.add.${kind}`)}
          </Link>
        </Alert>
      )}
      {takenBy && (
        <Alert severity="warning">{t(`fleet.crew.booked.${kind}`, { number: isolate(takenBy) })}</Alert>
      )}
    </>
  );
}

/** The driver follows the truck, unless somebody has chosen another than the one that came with it. */
function useUsualDriver(usualId: string | undefined): void {
  const { getValues, setValue } = useFormContext<{ driverId: string }>();
  const suggestedId = useRef<string>(undefined);
  useEffect(() => {
    if (!usualId) return;
    const chosenId = getValues('driverId');
    if (!chosenId || chosenId === suggestedId.current)
      setValue('driverId', usualId, { shouldValidate: true });
    suggestedId.current = usualId;
  }, [usualId, getValues, setValue]);
}

/** Picks a truck and a driver for a load, from its pickup through `lastDay`. Those that can take it come first. */
export function CrewInputs({ shipment, lastDay }: { shipment: Shipment; lastDay: Day }): ReactNode {
  const { t, language } = useLocale();
  const { control } = useFormContext<Record<`${FleetKind}Id`, string> & { allowSameDay: boolean }>();
  const [allowSameDay, ...chosen] = useWatch({ control, name: ['allowSameDay', 'truckId', 'driverId'] });
  const { firstDay, times } = tripSpanOf(shipment);
  const trucks = useMyTrucks();
  const drivers = useMyDrivers();
  const { data: bookings = [], isPending } = useMyBookings({ from: firstDay, to: lastDay });
  const load = { ...shipment, firstDay, lastDay, times, allowSameDay };
  const hasTripThatDay = chosen.some((id) => rivalBookingOf(id, { ...load, allowSameDay: false }, bookings));
  const usualId = trucks.data?.items.find(({ _id }) => _id === chosen[0])?.usualDriverId;
  const usual = drivers.data?.items.find(({ _id }) => _id === usualId);
  // A truck's second trip of a day is its driver's too.
  const isUsualFree =
    usual &&
    !unfitnessOf(usual, load) &&
    !rivalBookingOf(usual._id, { ...load, allowSameDay: true }, bookings);
  useUsualDriver(isUsualFree && !isPending ? usualId : undefined);

  return (
    <>
      <QueryView query={trucks}>
        {({ items }) => (
          <MemberInput
            kind="truck"
            candidates={items.map((truck) => ({
              id: truck._id,
              name: `${isolate(truck.plateNumber)} · ${truckTypeName(truck.truckType, language) ?? ''}`,
              problem: unfitnessOf(truck, load),
              takenBy: rivalBookingOf(truck._id, load, bookings),
            }))}
          />
        )}
      </QueryView>
      <QueryView query={drivers}>
        {({ items }) => (
          <MemberInput
            kind="driver"
            candidates={items.map((driver) => ({
              id: driver._id,
              name: isolate(fullNameOf(driver) ?? ''),
              problem: unfitnessOf(driver, load),
              takenBy: rivalBookingOf(driver._id, load, bookings),
            }))}
          />
        )}
      </QueryView>
      {hasTripThatDay && (
        <CheckboxInput control={control} name="allowSameDay" label={t('fleet.crew.sameDay')} />
      )}
    </>
  );
}
