import { Alert, Box, Button, Card, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { muscatDayOf } from '@domain/core/calendar';
import type { ErrorKey } from '@domain/errors';
import { destinationOf } from '@domain/freight/stops';
import { Lane } from '../../../shared/catalogues/lane';
import { truckTypeName } from '../../../shared/catalogues/names';
import { formatDate } from '../../../shared/format/dates';
import { listWeekdays } from '../../../shared/format/weekdays';
import { ConfirmDialog } from '../../../shared/forms/confirm-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { useNow } from '../../../shared/state/use-now';
import { Fact, Facts } from '../../../shared/ui/facts';
import { Hint } from '../../../shared/ui/heading';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { useRemoveSchedule, useToggleSchedule } from './schedule-commands';
import type { Schedule } from './schedule-queries';
import { skipDatesAhead } from './schedule-values';

const MENDED_BY_PAYING: ErrorKey[] = ['credit_insufficient', 'contract_unfunded', 'account_overdue'];

function Actions({ schedule }: { schedule: Schedule }): ReactNode {
  const { t } = useLocale();
  const [toggle, remove] = [useToggleSchedule(schedule), useRemoveSchedule(schedule)];
  const [isRemoving, setIsRemoving] = useState(false);
  return (
    <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
      <Button
        size="small"
        variant="outlined"
        component={Link}
        to={`/client/contracts/${schedule.contractId}/schedules/${schedule._id}`}
      >
        {t('shipments.edit')}
      </Button>
      <Button size="small" variant="outlined" loading={toggle.isPending} onClick={() => toggle.mutate()}>
        {t(schedule.isPaused ? 'schedules.resume' : 'schedules.pause')}
      </Button>
      <Button size="small" color="error" onClick={() => setIsRemoving(true)}>
        {t('schedules.remove')}
      </Button>
      {isRemoving && (
        <ConfirmDialog
          isDestructive
          title={t('schedules.removeTitle')}
          consequence={t('schedules.removeConsequence')}
          confirmLabel={t('schedules.remove')}
          onConfirm={() => remove.mutateAsync()}
          onClose={() => setIsRemoving(false)}
        />
      )}
    </Stack>
  );
}

export function ScheduleCard({ schedule, mayChange }: { schedule: Schedule; mayChange: boolean }): ReactNode {
  const { t, language } = useLocale();
  const { isPaused, problem, nextDate, tripDays } = schedule;
  const skipped = skipDatesAhead(schedule, muscatDayOf(useNow()));
  const listed = (names: string[]): string => names.join(language === 'ar' ? '، ' : ', ');
  const [tone, state] = isPaused
    ? (['warning', 'paused'] as const)
    : problem
      ? (['error', 'stalled'] as const)
      : (['success', 'active'] as const);

  return (
    <Card component={Stack} spacing={1.5} sx={{ p: 2 }}>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'start', justifyContent: 'space-between' }}>
        <Box sx={{ minWidth: 0 }}>
          <Lane
            origin={schedule.pickUpPlace}
            destination={destinationOf(schedule.stops).place}
            variant="body1"
          />
          <Hint>
            <bdi>{schedule.cargoDescription}</bdi> · {truckTypeName(schedule.truckType, language)}
          </Hint>
        </Box>
        <StatusBadge tone={tone} label={t(`schedules.state.${state}`)} />
      </Stack>
      <Facts minWidth={130} dense>
        <Fact label={t('schedules.field.weekdays')} wide>
          {listWeekdays(schedule.weekdays, language)}
        </Fact>
        <Fact label={t('schedules.field.count')}>{schedule.count}</Fact>
        <Fact label={t('shipments.field.pickUpTime')}>{schedule.pickUpTime}</Fact>
        <Fact label={t('schedules.field.tripDays')}>{tripDays || t('schedules.sameDay')}</Fact>
        <Fact label={t('schedules.nextDate')}>
          {!isPaused && (nextDate ? formatDate(nextDate, language) : t('schedules.noNextDate'))}
        </Fact>
        <Fact label={t('schedules.skipped')} wide>
          {listed(skipped.map((day) => formatDate(day, language)))}
        </Fact>
      </Facts>
      {problem && !isPaused && (
        <Alert severity="error">
          <strong>{t(`errors.${problem}`)}</strong>
          <div>{t('schedules.stalled')}</div>
          {mayChange && MENDED_BY_PAYING.includes(problem) && (
            <Button size="small" variant="contained" component={Link} to="/client/bills" sx={{ mt: 1 }}>
              {t('running.addCredit')}
            </Button>
          )}
        </Alert>
      )}
      {mayChange && <Actions schedule={schedule} />}
    </Card>
  );
}
