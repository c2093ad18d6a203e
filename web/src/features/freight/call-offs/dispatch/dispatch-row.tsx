import { Alert, Box, Button, Checkbox, Link, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link as RouterLink } from 'react-router';
import { FLEET_KINDS } from '@domain/fleet/fleet';
import { Lane } from '../../../../shared/catalogues/lane';
import { truckTypeName } from '../../../../shared/catalogues/names';
import { formatDateTime, formatDayOrInstant } from '../../../../shared/format/dates';
import { fullNameOf } from '../../../../shared/format/names';
import { formatNumber } from '../../../../shared/format/numbers';
import { splitDayAndTime } from '../../../../shared/forms/day-and-time';
import { useLocale } from '../../../../shared/i18n/locale';
import { COLORS } from '../../../../shared/theme/colors';
import { Hint } from '../../../../shared/ui/heading';
import { may } from '../../shipments/shipment-state';
import { DeclineDialog } from '../call-off-dialogs';
import { MemberSelect } from './member-select';
import type { Dispatch, RefusedRow, Row } from './use-dispatch';

const GRID = {
  position: 'relative',
  display: 'grid',
  alignItems: 'start',
  columnGap: 1.5,
  px: 2,
  py: 1.5,
  gridTemplateColumns: {
    xs: 'repeat(2, minmax(0, 1fr))',
    lg: 'minmax(0, 5fr) repeat(2, minmax(0, 2fr)) auto',
  },
  // Focus must not come to rest behind the bar that confirms.
  'a, button, input, select': { scrollMarginBottom: 96 },
} as const;
const DECLINE = { position: { xs: 'absolute', lg: 'static' }, top: 6, right: 4, mt: { lg: 3.75 } };

export function reasonOf({ error = 'unknown_error', errors = {} }: RefusedRow): `errors.${typeof error}` {
  return `errors.${Object.values(errors)[0] ?? error}`;
}

function LoadFacts({ row }: { row: Row }): ReactNode {
  const { t, language } = useLocale();
  const [, time] = splitDayAndTime(row.pickUpDate);
  const facts = [
    time && t('callOffs.dispatch.pickUpAt', { time }),
    row.lastDay !== row.firstDay &&
      t('callOffs.dispatch.dropOffOn', { date: formatDayOrInstant(row.dropOffDate, language) }),
    row.stopCount > 2 && t('stops.count', { count: row.stopCount }),
    truckTypeName(row.truckType, language),
    t('shipments.kilograms', { weight: formatNumber(row.weightKg) }),
  ];
  return (
    <Box sx={{ mt: 0.5, pl: { lg: 4.25 } }}>
      <Hint>
        <Link component={RouterLink} to={`/carrier/shipments/${row._id}`} underline="always">
          <bdi dir="ltr">{row.number}</bdi>
        </Link>
        {' · '}
        <bdi>{fullNameOf(row.client)}</bdi>
      </Hint>
      <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      {row.assignBy && (
        <Typography variant="body2" sx={{ color: COLORS.amberInk, fontWeight: 500 }}>
          {t('callOffs.confirmBy', { time: formatDateTime(row.assignBy, language) })}
        </Typography>
      )}
    </Box>
  );
}

export function DispatchRow({ row, dispatch }: { row: Row; dispatch: Dispatch }): ReactNode {
  const { t } = useLocale();
  // The dialog keeps the call-off that it opened with, whose version it sends.
  const [declining, setDeclining] = useState<Row>();
  const isChosen = dispatch.chosen.includes(row);
  const refusal = dispatch.refusals.find(({ shipmentId }) => shipmentId === row._id);
  return (
    <li>
      <Box
        role="group"
        aria-label={row.number}
        sx={{ ...GRID, bgcolor: isChosen ? COLORS.tealWash : undefined }}
      >
        <Box sx={{ gridColumn: { xs: '1 / -1', lg: 'auto' }, mb: { xs: 1, lg: 0 } }}>
          <Stack direction="row" spacing={0.5} sx={{ alignItems: 'center', pr: { xs: 8, lg: 0 } }}>
            <Checkbox
              edge="start"
              checked={isChosen}
              disabled={!dispatch.hasCrew(row)}
              onChange={(_event, isOn) => dispatch.choose([row], isOn)}
              slotProps={{ input: { 'aria-label': t('callOffs.dispatch.choose', { number: row.number }) } }}
              sx={{ my: -1 }}
            />
            <Lane origin={row.pickUpPlace} destination={row.destinationPlace} variant="body1" />
          </Stack>
          <LoadFacts row={row} />
        </Box>
        {FLEET_KINDS.map((kind) => (
          <MemberSelect key={kind} kind={kind} row={row} dispatch={dispatch} />
        ))}
        {may(row, 'decline') && (
          <Button size="small" color="error" onClick={() => setDeclining(row)} sx={DECLINE}>
            {t('trips.action.decline')}
          </Button>
        )}
        {refusal && (
          <Alert severity="error" sx={{ gridColumn: '1 / -1', mt: 1 }}>
            {t(reasonOf(refusal))}
          </Alert>
        )}
      </Box>
      {declining && <DeclineDialog shipment={declining} onClose={() => setDeclining(undefined)} />}
    </li>
  );
}
