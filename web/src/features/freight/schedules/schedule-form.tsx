import { Divider, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { muscatDayOf } from '@domain/core/calendar';
import { hasStatus } from '../../../shared/api/api-error';
import { useLocale } from '../../../shared/i18n/locale';
import type { LaneContract } from '../../contracts/contracts/lane-contract';
import { OffLaneHint } from '../call-offs/off-lane-hint';
import { PriceMeaning } from '../../contracts/contracts/price-meaning';
import { ShipmentForm } from '../shipments/form/shipment-form';
import type { ShipmentValues } from '../shipments/form/shipment-values';
import { PatternInputs } from './pattern-inputs';
import { type NewSchedule, useCreateSchedule, useUpdateSchedule } from './schedule-commands';
import type { Schedule } from './schedule-queries';
import { newScheduleValues, scheduleBodyOf, type ScheduleValues, scheduleValuesOf } from './schedule-values';
import { justSkippedStore } from './stray-loads';

interface ScheduleFormProps {
  contract: LaneContract;
  initial: ScheduleValues;
  onSave: (schedule: NewSchedule) => Promise<unknown>;
}

function ScheduleForm({ contract, initial, onSave }: ScheduleFormProps): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const { agreedPrice, agreedPriceRelated, loadsPerMonth } = contract;
  const page = `/client/contracts/${contract._id}`;
  return (
    <ShipmentForm
      initial={initial}
      inOman
      pattern={<PatternInputs />}
      submitLabel={t('schedules.save')}
      cancelTo={page}
      onSubmit={async (values) => {
        await onSave(scheduleBodyOf(values));
        await navigate(page, { replace: true });
      }}
    >
      <Divider />
      <Typography variant="body2">{t('schedules.howItWorks')}</Typography>
      {contract.laneId && <Typography variant="body2">{t('schedules.sharedOnLane')}</Typography>}
      {agreedPrice !== undefined && agreedPriceRelated && !contract.laneId && (
        <PriceMeaning rials={agreedPrice} basis={agreedPriceRelated} loadsPerMonth={loadsPerMonth} />
      )}
      <OffLaneHint contract={contract} />
    </ShipmentForm>
  );
}

export function NewScheduleForm({
  contract,
  initial,
}: {
  contract: LaneContract;
  initial: ShipmentValues;
}): ReactNode {
  const create = useCreateSchedule(contract);
  return (
    <ScheduleForm contract={contract} initial={newScheduleValues(initial)} onSave={create.mutateAsync} />
  );
}

export function EditScheduleForm({
  contract,
  schedule,
}: {
  contract: LaneContract;
  schedule: Schedule;
}): ReactNode {
  const update = useUpdateSchedule(schedule);
  const [today] = useState(() => muscatDayOf(new Date()));
  // Saving must not undo, unseen, an edit made since the form was filled. The refusal says so, and the next try stands.
  const [filledFrom] = useState(schedule.version);
  const expectedVersion = hasStatus(update.error, 409) ? schedule.version : filledFrom;
  return (
    <ScheduleForm
      contract={contract}
      initial={scheduleValuesOf(schedule, today)}
      onSave={async (changes) => {
        await update.mutateAsync({ ...changes, expectedVersion });
        if (changes.skipDates?.some((day) => !schedule.skipDates.includes(day)))
          justSkippedStore.set(contract._id);
      }}
    />
  );
}
