import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatDateTime } from '../../../../shared/format/dates';
import { ConfirmDialog } from '../../../../shared/forms/confirm-dialog';
import { PhotosInput } from '../../../../shared/forms/file-input';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { ReasonInput } from '../../../../shared/forms/reason-input';
import { PriceInput } from '../../../../shared/forms/usual-inputs';
import { useLocale } from '../../../../shared/i18n/locale';
import { BreakdownLines } from '../../../ledger/money-lines';
import type { DialogProps } from '../../shipments/shipment-actions';
import { checkDeductionFrom, isIncluded } from '../../shipments/shipment-state';
import { useConfirmDelivery, useDispute, useResolveDispute, useResumeTrip } from '../trip-commands';
import { AmountInput } from './ruling-inputs';

export function ConfirmDeliveryDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t, language } = useLocale();
  const confirm = useConfirmDelivery(shipment);
  const { lines, linesTotal: breakdown = shipment.breakdown, settlesAt } = shipment;
  const isPaidNow = !isIncluded(shipment) || lines !== undefined;
  const usual = isPaidNow ? 'trips.consequence.confirm' : 'callOffs.included.confirm';
  return (
    <ConfirmDialog
      title={t('trips.action.confirm')}
      consequence={t(isPaidNow && shipment.deliveryDoubt ? 'trips.consequence.confirmDoubtful' : usual, {
        time: settlesAt ? formatDateTime(settlesAt, language) : '',
      })}
      confirmLabel={t(isPaidNow ? 'trips.confirmAndPay' : 'common.confirm')}
      onConfirm={() => confirm.mutateAsync()}
      onClose={onClose}
    >
      {isPaidNow && breakdown && <BreakdownLines breakdown={breakdown} lines={lines} side="client" />}
      {shipment.proposalTurns?.includes('carrier') && (
        <Alert severity="warning" role="note">
          {t('trips.consequence.confirmEndsDeduction')}
        </Alert>
      )}
    </ConfirmDialog>
  );
}

export function DisputeDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const dispute = useDispute(shipment);
  const form = useForm({ defaultValues: { reason: '', amount: '', photos: [] as File[] } });
  return (
    <FormDialog
      isDestructive
      title={t('trips.action.dispute')}
      form={form}
      submitLabel={t('trips.sendDispute')}
      onSubmit={(values) => dispute.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography color="textSecondary">
        {t(isIncluded(shipment) ? 'callOffs.included.dispute' : 'trips.consequence.dispute')}
      </Typography>
      <ReasonInput label={t('trips.whatWentWrong')} />
      <PriceInput
        control={form.control}
        name="amount"
        optional
        label={t('trips.disputeAmountOptional')}
        hint={shipment.stage === 'delivered' && t('trips.disputeAmountHint')}
        check={checkDeductionFrom(shipment)}
      />
      <PhotosInput />
    </FormDialog>
  );
}

export function ResolveDisputeDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const resolve = useResolveDispute(shipment);
  const form = useForm({ defaultValues: { amount: '', reason: '' } });
  const afterDelivery = isIncluded(shipment)
    ? 'callOffs.included.resolve_dispute'
    : 'trips.consequence.resolve_dispute';
  return (
    <FormDialog
      title={t('trips.action.resolve_dispute')}
      form={form}
      submitLabel={t('common.confirm')}
      onSubmit={(values) => resolve.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography color="textSecondary">
        {t(shipment.stage === 'going' ? 'trips.consequence.resolveOnTheWay' : afterDelivery)}
      </Typography>
      <AmountInput shipment={shipment} />
      <ReasonInput label={t('trips.ruling')} />
    </FormDialog>
  );
}

export function ResumeDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const resume = useResumeTrip(shipment);
  const form = useForm({ defaultValues: { reason: '' } });
  return (
    <FormDialog
      title={t('trips.action.resume')}
      form={form}
      submitLabel={t('common.confirm')}
      onSubmit={(values) => resume.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('trips.consequence.resume')}</Typography>
      <ReasonInput label={t('trips.ruling')} />
    </FormDialog>
  );
}
