import CheckIcon from '@mui/icons-material/CheckOutlined';
import CloseIcon from '@mui/icons-material/CloseOutlined';
import { Avatar, Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Country } from '@domain/core/catalogues/countries';
import type { TripStep } from '@domain/freight/shipments';
import { usePlaces } from '../../../shared/catalogues/known-places';
import { nameIn } from '../../../shared/catalogues/names';
import { formatLocal } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { COLORS } from '../../../shared/theme/colors';
import { PLAIN_LIST } from '../../../shared/theme/styles';
import { Hint } from '../../../shared/ui/heading';
import type { Tracking } from './tracking-queries';

const ROW = {
  position: 'relative',
  '&:not(:last-child)': { pb: 2 },
  '&:not(:last-child)::before': {
    content: '""',
    position: 'absolute',
    insetBlock: '28px 4px',
    left: 11,
    borderLeft: `2px solid ${COLORS.line}`,
  },
};
const DONE = { bgcolor: COLORS.tealBright };
const AHEAD = { bgcolor: 'transparent', border: `2px solid ${COLORS.fieldBorder}` };

interface TrackedEvent {
  label: string;
  at?: string;
  /** On whose clocks. */
  country?: Country;
  /** A stop between, which the truck may take out of order. */
  isStop?: boolean;
  hasFailed?: boolean;
}

/** What has happened and what is still ahead. A step that was skipped, or now never will come, is left out. */
export function TrackingTimeline({ tracking }: { tracking: Tracking }): ReactNode {
  const { t, language } = useLocale();
  const { stops, border } = tracking;
  const places = usePlaces([...stops.map(({ place }) => place), border?.post]);
  const nameOf = (code: string): string => {
    const place = places.get(code);
    return place ? nameIn(language, place) : '';
  };
  const stepAt = (name: TripStep, country: Country): TrackedEvent => ({
    label: t(`tracking.event.${name}`),
    at: tracking.steps.find(({ step }) => step === name)?.happenedAt,
    country,
  });
  const crossing: TrackedEvent[] = border
    ? [
        { label: `${t('border.step.at_border')}: ${nameOf(border.post)}`, at: border.arrivedAt },
        { label: t('border.step.cleared'), at: border.clearedAt },
      ]
    : [];
  const events: TrackedEvent[] = [
    { label: t('tracking.event.posted'), at: tracking.created_at },
    { label: t('tracking.event.planned'), at: tracking.plannedAt },
    ...stops.flatMap(({ index, kind, place, country, outcome, departedAt }) => {
      const label = `${t(outcome === 'failed' ? 'stops.step.failed' : `stops.kind.${kind}`)}: ${nameOf(place)}`;
      const own = { label, at: departedAt, country, hasFailed: outcome === 'failed' };
      if (index === 0) return [stepAt('at_pickup', country), own.hasFailed ? own : stepAt('loaded', country)];
      const last = [stepAt('at_drop_off', country), own.hasFailed ? own : stepAt('deliver', country)];
      return [
        ...(index === border?.beforeStop ? crossing : []),
        ...(index === stops.length - 1 ? last : [{ ...own, isStop: true }]),
      ];
    }),
  ];
  const latest = events.findLastIndex(({ at }) => at);
  const shown = events.filter(
    ({ at, isStop = false }, index) => at ?? ((index > latest || isStop) && tracking.stage !== 'cancelled'),
  );

  return (
    <Box component="ol" sx={PLAIN_LIST}>
      {shown.map(({ label, at, country = 'OM', hasFailed }, index) => (
        <Stack key={index} component="li" direction="row" spacing={1.5} sx={ROW}>
          <Avatar
            sx={{
              width: 24,
              height: 24,
              ...(at ? DONE : AHEAD),
              ...(hasFailed && { bgcolor: 'error.main' }),
            }}
          >
            {hasFailed ? (
              <CloseIcon sx={{ fontSize: 16 }} />
            ) : (
              <CheckIcon sx={{ fontSize: 16, visibility: at ? 'visible' : 'hidden' }} />
            )}
          </Avatar>
          <div>
            <Typography color={at ? 'textPrimary' : 'textSecondary'} sx={{ fontWeight: at ? 600 : 400 }}>
              {label}
            </Typography>
            <Hint>
              {at ? <time dateTime={at}>{formatLocal(at, language, country)}</time> : t('tracking.notYet')}
            </Hint>
          </div>
        </Stack>
      ))}
    </Box>
  );
}
