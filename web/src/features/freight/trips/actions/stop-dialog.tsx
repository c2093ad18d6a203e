import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { StopStep } from '@domain/freight/trip-steps';
import type { ShipmentStop } from '../../../../shared/api/types';
import { usePlaceName } from '../../../../shared/catalogues/known-places';
import { FileInput } from '../../../../shared/forms/file-input';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { NameInput } from '../../../../shared/forms/usual-inputs';
import { useLocale } from '../../../../shared/i18n/locale';
import type { DialogProps } from '../../shipments/shipment-actions';
import { useReportStop } from '../trip-commands';
import { ExceptionInputs, NO_EXCEPTION, RemarkInput } from './exception-inputs';

export interface StopAction {
  stop: ShipmentStop;
  step: StopStep;
}

/** Records what the driver would: an arrival, a stop done with its proof, or one that failed with its reason. */
export default function StopDialog({ shipment, stop, step, onClose }: DialogProps & StopAction): ReactNode {
  const { t } = useLocale();
  const report = useReportStop(shipment);
  const form = useForm({
    defaultValues: { receiverName: '', proofFile: null as File | null, ...NO_EXCEPTION },
  });
  const { control } = form;
  const isHandover = step === 'done' && stop.kind === 'drop_off';
  return (
    <FormDialog
      title={`${t(`stops.step.${step}`)}: ${usePlaceName(stop.place) ?? ''}`}
      form={form}
      about={`${shipment._id} ${stop.index}`}
      submitLabel={t('common.confirm')}
      onSubmit={({ proofFile, ...told }) =>
        report.mutateAsync({
          ...told,
          proofFile: proofFile ?? undefined,
          index: stop.index,
          place: stop.place,
          step,
        })
      }
      onClose={onClose}
    >
      <Typography color="textSecondary">
        {t(step === 'failed' ? 'stops.failedConsequence' : 'trips.consequence.milestone')}
      </Typography>
      {isHandover && (
        <>
          <NameInput control={control} name="receiverName" label={t('trips.receiverName')} />
          <FileInput control={control} name="proofFile" label={t('trips.signedNote')} />
          <ExceptionInputs />
        </>
      )}
      {step !== 'arrived' && !isHandover && (
        <RemarkInput
          optional={step !== 'failed'}
          label={t(step === 'failed' ? 'common.requiredReason' : 'stops.remark')}
        />
      )}
    </FormDialog>
  );
}
