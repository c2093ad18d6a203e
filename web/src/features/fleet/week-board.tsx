import EventBusyIcon from '@mui/icons-material/EventBusyOutlined';
import { Box, Button, Card, Link, type SxProps, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link as RouterLink } from 'react-router';
import { type Day, muscatTimeOf } from '@domain/core/calendar';
import { isolate } from '@domain/core/language';
import { found } from '@domain/errors';
import { type Absence, isAbsent } from '@domain/fleet/availability';
import { Lane } from '../../shared/catalogues/lane';
import { formatDate, formatWeekday } from '../../shared/format/dates';
import { useLocale } from '../../shared/i18n/locale';
import { useHasDuty } from '../../shared/routing/duty';
import { COLORS } from '../../shared/theme/colors';
import { PLAIN_LIST, VISUALLY_HIDDEN } from '../../shared/theme/styles';
import { IconAction } from '../../shared/ui/icon-action';
import { AbsenceDialog } from './absence-dialog';
import { MemberDetail, MemberName } from './member-name';
import { type Member, nameOf } from './members';
import { DAYS_IN_WEEK, type Stint } from './week';

const ROW = { display: 'grid', gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '250px 1fr' }, px: 1.5 };
const NAME = { display: 'flex', alignItems: 'center', gap: 1, minWidth: 0, minHeight: 32, pr: 0.5 };
const DAYS = { display: 'grid', gridTemplateColumns: `repeat(${DAYS_IN_WEEK}, minmax(0, 1fr))` };
const DAY_LINES = `linear-gradient(90deg, ${COLORS.line} 1px, transparent 0) 0 0 / calc(100% / ${DAYS_IN_WEEK})`;

function percentOfWeek(dayCount: number): string {
  return `${(dayCount / DAYS_IN_WEEK) * 100}%`;
}

/** On a wide screen a block over its days. On a phone a day is too narrow for words, so they go under a bar. */
function blockOver(
  days: Day[],
  first: Day,
  last: Day,
  { ink, wash }: Record<'ink' | 'wash', string>,
): SxProps {
  const start = days.indexOf(first);
  const length = days.indexOf(last) - start + 1;
  return {
    position: 'relative',
    display: 'flex',
    flexWrap: 'wrap',
    columnGap: 1,
    gridColumn: { xs: '1 / -1', md: `${start + 1} / span ${length}` },
    m: { md: 0.25 },
    px: { md: 0.75 },
    py: { xs: 0.5, md: 0.125 },
    borderRadius: 1,
    borderInlineStart: { md: `3px solid ${ink}` },
    bgcolor: { md: wash },
    '&::before': {
      content: { xs: '""', md: 'none' },
      height: 14,
      mb: 0.5,
      marginInlineStart: percentOfWeek(start),
      marginInlineEnd: percentOfWeek(DAYS_IN_WEEK - start - length),
      flexBasis: percentOfWeek(length),
      borderRadius: 1,
      bgcolor: ink,
    },
  };
}

function AbsenceBlock({ absence: { from, to, reason }, days }: { absence: Absence; days: Day[] }): ReactNode {
  const { t, language } = useLocale();
  const covered = days.filter((day) => from <= day && day <= to);
  return (
    <Typography
      component="div"
      variant="caption"
      sx={blockOver(days, found(covered[0]), found(covered.at(-1)), {
        ink: COLORS.amberDeep,
        wash: COLORS.amberWash,
      })}
    >
      <b>{t('fleet.absence.label')}</b> <bdi>{reason}</bdi>
      <Box component="span" sx={VISUALLY_HIDDEN}>
        {t('fleet.board.span', { from: formatDate(from, language), to: formatDate(to, language) })}
      </Box>
    </Typography>
  );
}

/** Midnight stands for an end that is given only as a day. */
function hoursOf({ startsAt, endsAt }: Stint): string | undefined {
  const [start, end] = [startsAt, endsAt].map((instant) =>
    muscatTimeOf(new Date(instant)).replace('00:00', ''),
  );
  return start || end ? `${start ?? ''}–${end ?? ''}` : undefined;
}

function StintLink({ stint, days }: { stint: Stint; days: Day[] }): ReactNode {
  const { t, language } = useLocale();
  return (
    <Link
      component={RouterLink}
      to={`/carrier/shipments/${stint.shipmentId}`}
      color="textPrimary"
      sx={blockOver(days, stint.day, stint.lastDay, { ink: COLORS.tealBright, wash: COLORS.tealWash })}
    >
      <Lane origin={stint.pickUpPlace} destination={stint.dropOffPlace} variant="caption" />
      <Typography component="bdi" dir="ltr" variant="caption" color="textSecondary">
        {stint.shipmentNumber}
      </Typography>
      <Typography component="bdi" dir="ltr" variant="caption" sx={{ fontWeight: 600 }}>
        {hoursOf(stint)}
      </Typography>
      {stint.isOverrun && (
        <Typography component="span" variant="caption" color="error" sx={{ fontWeight: 600 }}>
          {t('fleet.board.late')}
        </Typography>
      )}
      <Box component="span" sx={VISUALLY_HIDDEN}>
        {t('fleet.board.span', {
          from: formatDate(stint.day, language),
          to: formatDate(stint.lastDay, language),
        })}
      </Box>
    </Link>
  );
}

/** For the eye only: each booking says its own days. */
function DayHeadings({ days, today }: { days: Day[]; today: Day }): ReactNode {
  const { language } = useLocale();
  return (
    <Box
      aria-hidden
      sx={{
        ...ROW,
        position: 'sticky',
        top: 64,
        zIndex: 1,
        py: 0.75,
        bgcolor: 'background.paper',
        borderRadius: 1.5,
      }}
    >
      <Box sx={{ ...DAYS, gridColumn: -2, textAlign: 'center' }}>
        {days.map((day) => (
          <Box
            key={day}
            sx={{ py: 0.25, borderRadius: 1, bgcolor: day === today ? COLORS.amber : undefined }}
          >
            <Box sx={{ fontSize: { xs: '0.6875rem', sm: '0.8125rem' } }}>{formatWeekday(day, language)}</Box>
            <Box sx={{ fontWeight: 600, lineHeight: 1.2 }}>{Number(day.slice(-2))}</Box>
          </Box>
        ))}
      </Box>
    </Box>
  );
}

/** A load that is looking for a truck, and the trucks that could take it. */
export interface Opening {
  number: string;
  firstDay: Day;
  lastDay: Day;
  truckIds: string[];
  onChoose: (truckId: string) => void;
}

function OpeningButton({
  opening,
  truck,
  days,
}: {
  opening: Opening;
  truck: Member;
  days: Day[];
}): ReactNode {
  const { t } = useLocale();
  const covered = days.filter((day) => opening.firstDay <= day && day <= opening.lastDay);
  const start = days.findIndex((day) => day === covered[0]) + 1;
  if (start === 0) return null;
  return (
    <Button
      size="small"
      variant="outlined"
      // The board is long, and the next step is here.
      autoFocus={opening.truckIds[0] === truck._id}
      aria-label={t('fleet.board.assignTo', {
        number: isolate(opening.number),
        plate: isolate(nameOf(truck)),
      })}
      onClick={() => opening.onChoose(truck._id)}
      sx={{
        gridColumn: { xs: '1 / -1', md: `${start} / span ${covered.length}` },
        m: 0.25,
        py: 0,
        minHeight: { xs: 40, md: 26 },
        borderStyle: 'dashed',
        bgcolor: COLORS.amberWash,
        scrollMarginTop: 140,
      }}
    >
      {t('fleet.board.assign')}
    </Button>
  );
}

interface WeekBoardProps {
  opening?: Opening;
  members: Member[];
  stints: Map<string, Stint[]>;
  days: Day[];
  today: Day;
}

/** A row for each truck or driver, the booked ones first, after any that can take the opening. */
export function WeekBoard({ members, stints, days, today, opening }: WeekBoardProps): ReactNode {
  const { t } = useLocale();
  const [markedId, setMarkedId] = useState<string>();
  const [firstDay = today, lastDay = today] = [days[0], days.at(-1)];
  const absencesOf = ({ unavailable }: Member): Absence[] =>
    unavailable.filter((absence) => isAbsent([absence], firstDay, lastDay));
  const isTaken = (member: Member): boolean => stints.has(member._id) || absencesOf(member).length > 0;
  const isOpen = ({ _id }: Member): boolean => opening?.truckIds.includes(_id) ?? false;
  const rankOf = (member: Member): number => (isOpen(member) ? 2 : Number(isTaken(member)));
  const rows = members.toSorted((one, other) => rankOf(other) - rankOf(one));
  const marked = members.find(({ _id }) => _id === markedId);
  const mayMark = useHasDuty('operations');
  return (
    <Card sx={{ overflow: 'visible' }}>
      <DayHeadings days={days} today={today} />
      <Box component="ul" sx={PLAIN_LIST}>
        {rows.map((member) => (
          <Box
            key={member._id}
            component="li"
            sx={{ ...ROW, pb: { xs: 1, md: 0 }, borderTop: 1, borderColor: 'divider' }}
          >
            <Box sx={NAME}>
              <Typography variant="h3" sx={{ fontSize: '0.875rem' }}>
                <MemberName member={member} />
              </Typography>
              <Typography noWrap component="p" variant="caption" color="textSecondary" sx={{ flex: 1 }}>
                <MemberDetail member={member} />
              </Typography>
              {mayMark && (
                <IconAction
                  label={t('fleet.absence.title', { name: isolate(nameOf(member)) })}
                  onClick={() => setMarkedId(member._id)}
                  sx={{ p: { md: 0.5 }, scrollMarginTop: 140 }}
                >
                  <EventBusyIcon fontSize="small" />
                </IconAction>
              )}
            </Box>
            <Box
              sx={{
                ...DAYS,
                alignItems: 'center',
                gridAutoFlow: 'dense',
                background: { md: isTaken(member) || isOpen(member) ? DAY_LINES : 'none' },
              }}
            >
              {stints.get(member._id)?.map((stint) => (
                <StintLink key={stint.shipmentId} stint={stint} days={days} />
              ))}
              {absencesOf(member).map((absence) => (
                <AbsenceBlock key={absence.from} absence={absence} days={days} />
              ))}
              {opening && isOpen(member) && (
                <OpeningButton key={opening.number} opening={opening} truck={member} days={days} />
              )}
              {!isTaken(member) && !isOpen(member) && (
                <Typography
                  variant="caption"
                  sx={{ gridColumn: '1 / -1', px: { md: 1.5 }, color: 'success.main' }}
                >
                  {t('fleet.board.free')}
                </Typography>
              )}
            </Box>
          </Box>
        ))}
      </Box>
      {marked && (
        <AbsenceDialog
          member={marked}
          firstDay={firstDay > today ? firstDay : today}
          onClose={() => setMarkedId(undefined)}
        />
      )}
    </Card>
  );
}
