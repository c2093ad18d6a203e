import type { ReactNode } from 'react';
import { useMyDrivers } from '../../features/fleet/fleet-queries';
import { Roster, useRosterQuery } from '../../features/fleet/roster';
import { useTableAddress } from '../../shared/routing/table-address';

export default function DriversPage(): ReactNode {
  const { sort } = useTableAddress(['name', 'licenceExpiry']);
  return <Roster kind="driver" sort={sort} list={useMyDrivers({ ...useRosterQuery(), sort })} />;
}
