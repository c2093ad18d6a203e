import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '@domain/core/limits';
import { PlaceField, TruckTypeField } from '../../../../shared/catalogues/catalogue-fields';
import { checkLaneLoads, noLongerThan } from '../../../../shared/forms/checks';
import { FieldRow } from '../../../../shared/forms/field-row';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { TextInput } from '../../../../shared/forms/text-input';
import { PriceInput } from '../../../../shared/forms/usual-inputs';
import { useLocale } from '../../../../shared/i18n/locale';
import type { LaneValues } from './tender-values';

interface LaneDialogProps {
  title: string;
  lane: LaneValues;
  onSave: (lane: LaneValues) => void;
  onClose: () => void;
}

export function LaneDialog({ title, lane, onSave, onClose }: LaneDialogProps): ReactNode {
  const { t } = useLocale();
  const form = useForm({ defaultValues: lane });
  const { control } = form;
  return (
    <FormDialog
      title={title}
      width="sm"
      form={form}
      submitLabel={t('common.confirm')}
      onSubmit={onSave}
      onClose={onClose}
    >
      <FieldRow>
        <PlaceField inOman control={control} name="origin" label={t('contracts.field.origin')} />
        <PlaceField inOman control={control} name="destination" label={t('contracts.field.destination')} />
      </FieldRow>
      <TruckTypeField control={control} name="truckType" label={t('contracts.field.truckType')} />
      <FieldRow onPhoneToo>
        <TextInput
          control={control}
          name="loadsPerMonth"
          kind="number"
          label={t('tenders.field.loads')}
          check={checkLaneLoads}
        />
        <PriceInput
          control={control}
          name="targetPrice"
          optional
          label={t('tenders.field.target')}
          hint={t('tenders.form.targetHint')}
        />
      </FieldRow>
      <TextInput
        control={control}
        name="note"
        optional
        label={t('tenders.field.note')}
        check={noLongerThan(LIMITS.titleLength)}
      />
    </FormDialog>
  );
}
