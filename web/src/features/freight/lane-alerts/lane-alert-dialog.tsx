import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { PlaceField } from '../../../shared/catalogues/catalogue-fields';
import { CheckboxInput } from '../../../shared/forms/checkbox-input';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { useAddLaneAlert } from './lane-alert-calls';
import { USUAL_RADIUS } from './radii';
import { RadiusInput } from './radius-input';

interface LaneAlertDialogProps {
  /** A search to start from. */
  lane?: { pickUpPlace?: string; dropOffPlace?: string; radiusKm: string };
  note?: string;
  onClose: () => void;
}

export function LaneAlertDialog({ lane, note, onClose }: LaneAlertDialogProps): ReactNode {
  const { t } = useLocale();
  const add = useAddLaneAlert();
  const form = useForm({
    defaultValues: {
      pickUpPlace: lane?.pickUpPlace ?? '',
      dropOffPlace: lane?.dropOffPlace ?? '',
      radiusKm: lane?.radiusKm ?? USUAL_RADIUS,
      isBothWays: false,
    },
  });
  const { control } = form;
  const hasDestination = Boolean(useWatch({ control, name: 'dropOffPlace' }));
  return (
    <FormDialog
      form={form}
      about={lane && Object.values(lane).join(' ')}
      title={t('laneAlerts.add')}
      submitLabel={t('laneAlerts.save')}
      onSubmit={(values) => add.mutateAsync(values)}
      onClose={onClose}
    >
      <PlaceField
        control={control}
        name="pickUpPlace"
        optional={hasDestination}
        label={t('laneAlerts.from')}
      />
      <PlaceField
        control={control}
        name="dropOffPlace"
        optional
        onChanged={() => form.clearErrors('pickUpPlace')}
        label={t('laneAlerts.to')}
        hint={t('laneAlerts.placesHint')}
      />
      <RadiusInput control={control} name="radiusKm" label={t('laneAlerts.radius')} />
      <CheckboxInput control={control} name="isBothWays" label={t('laneAlerts.bothWays')} />
      {note && <Hint>{note}</Hint>}
    </FormDialog>
  );
}
