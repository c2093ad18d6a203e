import type { ReactNode } from 'react';
import { TRUCK_PAPERS } from '@domain/fleet/fleet';
import { useMyTrucks } from '../../features/fleet/fleet-queries';
import { Roster, useRosterQuery } from '../../features/fleet/roster';
import { useTableAddress } from '../../shared/routing/table-address';

export default function TrucksPage(): ReactNode {
  const { sort } = useTableAddress(['plateNumber', 'truckType', ...TRUCK_PAPERS]);
  return <Roster kind="truck" sort={sort} list={useMyTrucks({ ...useRosterQuery(), sort })} />;
}
