import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { toIso } from '@domain/core/calendar';
import { INCIDENT_KINDS, INCIDENT_NAMES, type IncidentKind } from '@domain/freight/incidents';
import { endsOf } from '@domain/freight/stops';
import { joinDayAndTime } from '../../../../shared/forms/day-and-time';
import { DayAndTimeInputs } from '../../../../shared/forms/day-and-time-inputs';
import { PhotosInput } from '../../../../shared/forms/file-input';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { SelectInput } from '../../../../shared/forms/select-input';
import { useLocale } from '../../../../shared/i18n/locale';
import type { DialogProps } from '../../shipments/shipment-actions';
import { useReportIncident } from '../trip-commands';
import { RemarkInput } from './exception-inputs';

export function IncidentDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t, language } = useLocale();
  const report = useReportIncident(shipment);
  const form = useForm({
    defaultValues: {
      kind: 'delay' as IncidentKind,
      remark: '',
      newEstimate: '',
      newEstimateTime: '',
      photos: [] as File[],
    },
  });
  const { country } = endsOf(shipment.stops).dropOff;
  return (
    <FormDialog
      title={t('incidents.report')}
      form={form}
      submitLabel={t('incidents.send')}
      onClose={onClose}
      onSubmit={({ newEstimate, newEstimateTime, ...told }) =>
        report.mutateAsync({
          ...told,
          newEstimate: newEstimate && toIso(joinDayAndTime(newEstimate, newEstimateTime, country)),
        })
      }
    >
      <Typography color="textSecondary">{t('incidents.consequence')}</Typography>
      <SelectInput
        control={form.control}
        name="kind"
        label={t('incidents.kind')}
        choices={INCIDENT_KINDS}
        labelOf={(kind) => INCIDENT_NAMES[kind][language]}
      />
      <DayAndTimeInputs
        control={form.control}
        name="newEstimate"
        optional
        label={t('incidents.estimateOptional')}
        timeName="newEstimateTime"
        timeLabel={t('stops.field.Time')}
        country={country}
        check={({ instant }) => {
          if (!instant) return 'invalid_time';
          return instant < new Date() ? 'date_in_past' : undefined;
        }}
      />
      <RemarkInput optional label={t('stops.remark')} />
      <PhotosInput accept="image" />
    </FormDialog>
  );
}
