import { type ReactNode, useState } from 'react';
import { addDays, muscatDayOf } from '@domain/core/calendar';
import { isolate } from '@domain/core/language';
import { useWaitingCallOffs } from '../../features/freight/call-offs/call-off-queries';
import { DispatchBoard } from '../../features/freight/call-offs/dispatch/dispatch-board';
import { useMyBookings, useMyDrivers, useMyTrucks } from '../../features/fleet/fleet-queries';
import { type Member, nameOf } from '../../features/fleet/members';
import { useLocale } from '../../shared/i18n/locale';
import { PageHeader } from '../../shared/ui/heading';
import { QueryView } from '../../shared/ui/query-view';

/** As far ahead as the API tells bookings at once. A clash beyond that is refused at its row. */
const BOOKED_DAYS_AHEAD = 30;

function named(member: Member): Member & { name: string } {
  return { ...member, name: isolate(nameOf(member)) };
}

export default function CallOffsPage(): ReactNode {
  const { t } = useLocale();
  const [today] = useState(() => muscatDayOf(new Date()));
  const waiting = useWaitingCallOffs();
  const [trucks, drivers] = [useMyTrucks(), useMyDrivers()];
  const bookings = useMyBookings({ from: today, to: addDays(today, BOOKED_DAYS_AHEAD) });
  const unread = [waiting, trucks, drivers, bookings].find(({ data }) => !data);

  return (
    <>
      <PageHeader
        title={t('callOffs.dispatch.title')}
        subtitle={t('callOffs.dispatch.subtitle')}
        total={waiting.data?.total}
      />
      {unread && <QueryView<unknown> query={unread}>{() => null}</QueryView>}
      {waiting.data && trucks.data && drivers.data && bookings.data && (
        <DispatchBoard
          shipments={waiting.data.items}
          fleet={{
            truck: trucks.data.items.map(named),
            driver: drivers.data.items.map(named),
            bookings: bookings.data,
          }}
        />
      )}
    </>
  );
}
