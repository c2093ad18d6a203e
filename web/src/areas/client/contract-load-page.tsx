import { Alert, Divider } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router';
import { muscatDayOf } from '@domain/core/calendar';
import { isolate } from '@domain/core/language';
import { type LaneContract, onLane } from '../../features/contracts/contracts/lane-contract';
import { RateLanes } from '../../features/contracts/contracts/rate-card';
import { useCallOff } from '../../features/freight/call-offs/call-off-commands';
import { useLastCallOff } from '../../features/freight/call-offs/call-off-queries';
import { CallOffQuote } from '../../features/freight/call-offs/call-off-quote';
import { callOffValues } from '../../features/freight/call-offs/call-off-values';
import { useContract } from '../../features/contracts/contracts/contract-queries';
import { EditScheduleForm, NewScheduleForm } from '../../features/freight/schedules/schedule-form';
import { useSchedules } from '../../features/freight/schedules/schedule-queries';
import { ShipmentForm } from '../../features/freight/shipments/form/shipment-form';
import { bodyOf, type ShipmentValues } from '../../features/freight/shipments/form/shipment-values';
import type { Contract } from '../../shared/api/types';
import { useLocale } from '../../shared/i18n/locale';
import { PageHeader, Section } from '../../shared/ui/heading';
import { Loading } from '../../shared/ui/loading';
import { QueryView } from '../../shared/ui/query-view';
import { MissingRecord } from '../pages/missing-record';

interface FormProps {
  contract: LaneContract;
  initial: ShipmentValues;
}

function CallOffForm({ contract, initial }: FormProps): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const callOff = useCallOff(contract);
  return (
    <ShipmentForm
      inOman
      initial={initial}
      submitLabel={t('callOffs.send')}
      cancelTo={`/client/contracts/${contract._id}`}
      onSubmit={async (values) => {
        const { data } = await callOff.mutateAsync(bodyOf(values));
        await navigate(`/client/shipments/${data._id}`, { replace: true });
      }}
    >
      <Divider />
      <CallOffQuote contract={contract} />
    </ShipmentForm>
  );
}

function Prefilled({
  contract,
  Form,
}: {
  contract: LaneContract;
  Form: (props: FormProps) => ReactNode;
}): ReactNode {
  const { t } = useLocale();
  const [today] = useState(() => muscatDayOf(new Date()));
  const lastCallOff = useLastCallOff(contract);
  // A form is filled only once, so an earlier visit's answer will not do.
  if (!lastCallOff.isFetchedAfterMount) return <Loading />;
  return (
    <QueryView query={lastCallOff}>
      {({ items }) => {
        // A lane's places may have seen loads on other trucks.
        const last = items.find(({ truckType }) => !contract.laneId || truckType === contract.truckType);
        return (
          <>
            {last && (
              <Alert role="note" severity="info" sx={{ maxWidth: 920 }}>
                {t('callOffs.prefilled')}
              </Alert>
            )}
            <Form contract={contract} initial={callOffValues(today, contract, last)} />
          </>
        );
      }}
    </QueryView>
  );
}

function EditSchedule({ contract, scheduleId }: { contract: Contract; scheduleId: string }): ReactNode {
  return (
    <QueryView query={useSchedules(contract._id)}>
      {(schedules) => {
        const schedule = schedules.find(({ _id }) => _id === scheduleId);
        if (!schedule) return <Navigate to={`/client/contracts/${contract._id}`} replace />;
        return (
          <EditScheduleForm contract={onLane(contract, schedule.laneId) ?? contract} schedule={schedule} />
        );
      }}
    </QueryView>
  );
}

/** Where a client orders loads under a contract: one, or a week's pattern of them. */
export default function ContractLoadPage({ action }: { action: 'call_off' | 'schedule' }): ReactNode {
  const { t } = useLocale();
  const { id = '', scheduleId } = useParams();
  const laneId = useSearchParams()[0].get('lane');
  const scheduleTitle = scheduleId ? 'schedules.edit' : 'schedules.add';

  function show(contract: Contract): ReactNode {
    // The contract's own page says why not.
    if (!contract.allowedActions.includes(action)) return <Navigate to={`/client/contracts/${id}`} replace />;
    const [{ rateCard }, laned] = [contract, onLane(contract, laneId)];
    const under = rateCard
      ? t('contracts.rateCard.tender', { number: isolate(rateCard.tenderNumber) })
      : t('callOffs.underContract', { number: isolate(contract.number) });
    return (
      <>
        <PageHeader
          title={t(action === 'call_off' ? 'running.action.call_off' : scheduleTitle)}
          subtitle={contract.title ? `${under} · ${isolate(contract.title)}` : under}
        />
        {scheduleId && <EditSchedule contract={contract} scheduleId={scheduleId} />}
        {!scheduleId && laned && (
          <Prefilled
            key={laneId}
            contract={laned}
            Form={action === 'call_off' ? CallOffForm : NewScheduleForm}
          />
        )}
        {!scheduleId && !laned && (
          <Section title={t('contracts.rateCard.choose')}>
            <RateLanes lanes={rateCard?.lanes ?? []} linkTo={(lane) => `?lane=${lane}`} />
          </Section>
        )}
      </>
    );
  }

  return (
    <QueryView query={useContract(id)} missing={<MissingRecord title="contracts.missing" list="contracts" />}>
      {show}
    </QueryView>
  );
}
