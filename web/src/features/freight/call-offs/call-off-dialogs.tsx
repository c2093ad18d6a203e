import { Alert, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { addDays, muscatDayOf, toIso } from '@domain/core/calendar';
import { isolate } from '@domain/core/language';
import { pickUpProblemOf } from '@domain/freight/shipment-checks';
import type { Shipment } from '../../../shared/api/types';
import { formatLocal } from '../../../shared/format/dates';
import { ConfirmDialog } from '../../../shared/forms/confirm-dialog';
import { joinDayAndTime } from '../../../shared/forms/day-and-time';
import { DayAndTimeInputs } from '../../../shared/forms/day-and-time-inputs';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { moneyInWords } from '../../../shared/ui/money';
import { BreakdownLines } from '../../ledger/money-lines';
import { CrewInputs } from '../shipments/crew-inputs';
import type { DialogProps } from '../shipments/shipment-actions';
import { askedDeliveryIn, isIncluded, tripSpanOf } from '../shipments/shipment-state';
import { useAssign, useDeclineCallOff, usePostToMarket } from './call-off-commands';

/** For a call-off, and for a load that was won without a truck. */
export function AssignDialog({
  shipment,
  truckId = '',
  onClose,
}: DialogProps & { truckId?: string }): ReactNode {
  const { t, language } = useLocale();
  const confirm = useAssign(shipment);
  const asked = askedDeliveryIn(shipment);
  const form = useForm({ defaultValues: { truckId, driverId: '', allowSameDay: false } });
  return (
    <FormDialog
      title={t(shipment.callOff ? 'trips.action.confirm_call_off' : 'trips.action.assign')}
      form={form}
      about={`${shipment._id} ${truckId}`}
      submitLabel={t('common.confirm')}
      onSubmit={(crew) => confirm.mutateAsync(crew)}
      onClose={onClose}
    >
      <CrewInputs shipment={shipment} lastDay={tripSpanOf(shipment).lastDay} />
      {isIncluded(shipment) ? (
        <Alert role="note">{t('callOffs.included.title')}</Alert>
      ) : (
        shipment.breakdown && <BreakdownLines breakdown={shipment.breakdown} side="carrier" />
      )}
      <Typography color="textSecondary">
        {t('callOffs.consequence.confirm', { date: formatLocal(asked.iso, language, asked.country) })}
      </Typography>
    </FormDialog>
  );
}

/** What failing an included load takes off the month's fee. */
export function FeeDeduction({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  if (!isIncluded(shipment)) return null;
  const amount = moneyInWords(t, shipment.agreedPrice ?? 0);
  return <Alert severity="warning">{t('callOffs.consequence.deduction', { amount })}</Alert>;
}

export function DeclineDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const decline = useDeclineCallOff(shipment);
  const navigate = useNavigate();
  const { isBinding, laneId } = shipment.callOff ?? {};
  const consequence = isBinding ? 'decline' : 'declineFreely';
  return (
    <ConfirmDialog
      isDestructive
      asksReason
      title={t('callOffs.declineTitle', { number: isolate(shipment.number) })}
      consequence={t(`callOffs.consequence.${consequence}${laneId ? 'OnLane' : ''}`)}
      confirmLabel={t('trips.action.decline')}
      onConfirm={async (reason) => {
        await decline.mutateAsync(reason);
        // It may be another carrier's by now.
        if (laneId) await navigate('/carrier/call-offs', { replace: true });
      }}
      onClose={onClose}
    >
      {isBinding && <FeeDeduction shipment={shipment} />}
    </ConfirmDialog>
  );
}

/** For a load whose pickup has passed. Any other is posted without a question. */
export function PostToMarketDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const post = usePostToMarket(shipment);
  const [tomorrow] = useState(() => addDays(muscatDayOf(new Date()), 1));
  const form = useForm({ defaultValues: { pickUpDate: tomorrow, pickUpTime: '' } });
  return (
    <FormDialog
      title={t('callOffs.postToMarket')}
      form={form}
      submitLabel={t('callOffs.postToMarket')}
      onSubmit={({ pickUpDate, pickUpTime }) =>
        post.mutateAsync({ pickUpDate: toIso(joinDayAndTime(pickUpDate, pickUpTime)) })
      }
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('callOffs.consequence.newDate')}</Typography>
      <DayAndTimeInputs
        control={form.control}
        name="pickUpDate"
        label={t('shipments.field.pickUpDate')}
        timeName="pickUpTime"
        timeLabel={t('shipments.field.pickUpTime')}
        check={(date) => pickUpProblemOf(date, new Date())}
      />
    </FormDialog>
  );
}
