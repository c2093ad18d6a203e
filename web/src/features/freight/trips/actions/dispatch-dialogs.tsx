import AddIcon from '@mui/icons-material/AddOutlined';
import { Button, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { Milestone } from '@domain/freight/shipments';
import { ConfirmDialog } from '../../../../shared/forms/confirm-dialog';
import { splitDayAndTime } from '../../../../shared/forms/day-and-time';
import { FileInput } from '../../../../shared/forms/file-input';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { NameInput } from '../../../../shared/forms/usual-inputs';
import { useLocale } from '../../../../shared/i18n/locale';
import { FeeDeduction } from '../../call-offs/call-off-dialogs';
import { CrewInputs } from '../../shipments/crew-inputs';
import type { DialogProps } from '../../shipments/shipment-actions';
import { useBackOut, useDeliver, useRecordMilestone, useSwapCrew } from '../trip-commands';
import { ExceptionInputs, NO_EXCEPTION } from './exception-inputs';

export function MilestoneDialog({
  shipment,
  milestone,
  onClose,
}: DialogProps & { milestone: Milestone }): ReactNode {
  const { t } = useLocale();
  const record = useRecordMilestone(shipment);
  return (
    <ConfirmDialog
      title={t(`trips.action.${milestone}`)}
      consequence={t('trips.consequence.milestone')}
      confirmLabel={t('common.confirm')}
      onConfirm={() => record.mutateAsync(milestone)}
      onClose={onClose}
    />
  );
}

export function DeliverDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const deliver = useDeliver(shipment);
  const form = useForm({
    defaultValues: { receiverName: '', proofFile: null as File | null, ...NO_EXCEPTION },
  });
  const [hasException, setHasException] = useState(false);
  // A draft can fill them in.
  const isFilled = useWatch({
    control: form.control,
    name: ['receivedQuantity', 'damagedQuantity', 'remark'],
  }).some(Boolean);
  return (
    <FormDialog
      title={t('trips.action.deliver')}
      form={form}
      submitLabel={t('common.confirm')}
      onSubmit={({ proofFile, ...told }) => proofFile && deliver.mutateAsync({ ...told, proofFile })}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('trips.consequence.deliver')}</Typography>
      <NameInput control={form.control} name="receiverName" label={t('trips.receiverName')} />
      <FileInput control={form.control} name="proofFile" label={t('trips.signedNote')} />
      {hasException || isFilled ? (
        <ExceptionInputs />
      ) : (
        <Button startIcon={<AddIcon />} onClick={() => setHasException(true)} sx={{ alignSelf: 'start' }}>
          {t('incidents.addException')}
        </Button>
      )}
    </FormDialog>
  );
}

export function SwapDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const swap = useSwapCrew(shipment);
  const form = useForm({
    defaultValues: {
      truckId: shipment.truckId ?? '',
      driverId: shipment.driverId ?? '',
      allowSameDay: false,
    },
  });
  const [lastDay] = splitDayAndTime(shipment.deliveringTime ?? shipment.dropOffDate);
  return (
    <FormDialog
      title={t('trips.action.swap')}
      form={form}
      submitLabel={t('common.save')}
      onSubmit={(crew) => swap.mutateAsync(crew)}
      onClose={onClose}
    >
      <CrewInputs shipment={shipment} lastDay={lastDay} />
      <Typography color="textSecondary">{t('trips.consequence.swap')}</Typography>
    </FormDialog>
  );
}

export function BackOutDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const backOut = useBackOut(shipment);
  return (
    <ConfirmDialog
      isDestructive
      asksReason
      title={t('trips.action.back_out')}
      consequence={t(
        shipment.stage === 'processing' ? 'orders.consequence.backOut' : 'trips.consequence.back_out',
      )}
      onConfirm={backOut.mutateAsync}
      onClose={onClose}
    >
      <FeeDeduction shipment={shipment} />
    </ConfirmDialog>
  );
}
