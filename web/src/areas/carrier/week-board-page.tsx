import EarlierIcon from '@mui/icons-material/ChevronLeftOutlined';
import LaterIcon from '@mui/icons-material/ChevronRightOutlined';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { addDays, muscatDayOf } from '@domain/core/calendar';
import { FLEET_KINDS } from '@domain/fleet/fleet';
import { readDay } from '@domain/core/input/dates';
import { useMyBookings, useMyDrivers, useMyTrucks } from '../../features/fleet/fleet-queries';
import { NoMembers } from '../../features/fleet/roster';
import type { Member } from '../../features/fleet/members';
import { DAYS_IN_WEEK, stintsByMember, weekOf } from '../../features/fleet/week';
import { WeekBoard } from '../../features/fleet/week-board';
import { useBoardAssignment } from '../../features/freight/call-offs/dispatch/use-board-assignment';
import type { Page } from '../../shared/api/client';
import { formatDate } from '../../shared/format/dates';
import { useLocale } from '../../shared/i18n/locale';
import { useListAddress } from '../../shared/routing/list-address';
import { useNow } from '../../shared/state/use-now';
import { MIRRORED } from '../../shared/theme/styles';
import { PageHeader, Section } from '../../shared/ui/heading';
import { IconAction } from '../../shared/ui/icon-action';
import { QueryView } from '../../shared/ui/query-view';

export default function WeekBoardPage(): ReactNode {
  const { t, language } = useLocale();
  const { params, change } = useListAddress();
  const today = muscatDayOf(useNow());
  const asked = readDay(params.get('week') ?? '');
  const { from, to, days } = weekOf(asked.ok ? asked.value : today);
  const bookings = useMyBookings({ from, to });
  const lists = { truck: useMyTrucks({ sort: 'plateNumber' }), driver: useMyDrivers({ sort: 'name' }) };
  const [waitingLoads, opening] = useBoardAssignment({
    trucks: lists.truck.data?.items ?? [],
    week: { from, to },
    onTurn: (week) => change({ week }),
  });
  const turn = (weeks: number): void => change({ week: addDays(from, weeks * DAYS_IN_WEEK) });

  return (
    <>
      <PageHeader
        title={t('fleet.board.title')}
        subtitle={t('fleet.board.subtitle')}
        action={
          <Button variant="outlined" onClick={() => change({ week: '' })}>
            {t('fleet.board.thisWeek')}
          </Button>
        }
      />
      {waitingLoads}
      <Stack direction="row" spacing={0.5} sx={{ alignItems: 'center' }}>
        <IconAction label={t('fleet.board.earlier')} onClick={() => turn(-1)}>
          <EarlierIcon sx={MIRRORED} />
        </IconAction>
        <Typography role="status" sx={{ fontWeight: 600, fontSize: { xs: '0.875rem', sm: '1rem' } }}>
          {formatDate(from, language)} – {formatDate(to, language)}
        </Typography>
        <IconAction label={t('fleet.board.later')} onClick={() => turn(1)}>
          <LaterIcon sx={MIRRORED} />
        </IconAction>
      </Stack>
      <QueryView query={bookings}>
        {(booked) =>
          FLEET_KINDS.map((kind) => (
            <Section key={kind} title={t(`fleet.${kind}.title`)}>
              <QueryView<Page<Member>> query={lists[kind]}>
                {({ items }) =>
                  items.length === 0 ? (
                    <NoMembers kind={kind} />
                  ) : (
                    <WeekBoard
                      members={items}
                      stints={stintsByMember(booked)}
                      days={days}
                      today={today}
                      opening={opening}
                    />
                  )
                }
              </QueryView>
            </Section>
          ))
        }
      </QueryView>
    </>
  );
}
