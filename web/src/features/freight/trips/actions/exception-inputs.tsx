import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { LIMITS } from '@domain/core/limits';
import { checkCountUpTo, noLongerThan } from '../../../../shared/forms/checks';
import { FieldRow } from '../../../../shared/forms/field-row';
import { PhotosInput } from '../../../../shared/forms/file-input';
import { TextInput } from '../../../../shared/forms/text-input';
import { useLocale } from '../../../../shared/i18n/locale';

export const NO_EXCEPTION = { receivedQuantity: '', damagedQuantity: '', remark: '', photos: [] as File[] };

export function RemarkInput({ label, optional }: { label: string; optional?: boolean }): ReactNode {
  const { control } = useFormContext<{ remark: string }>();
  return (
    <TextInput
      control={control}
      name="remark"
      kind="paragraphs"
      optional={optional}
      label={label}
      check={noLongerThan(LIMITS.reasonLength)}
    />
  );
}

/** What a proof can say beyond that the goods arrived. */
export function ExceptionInputs(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<typeof NO_EXCEPTION>();
  const check = checkCountUpTo(LIMITS.quantity);
  return (
    <>
      <FieldRow onPhoneToo>
        <TextInput
          control={control}
          name="receivedQuantity"
          kind="number"
          optional
          label={t('stops.receivedOptional')}
          check={check}
        />
        <TextInput
          control={control}
          name="damagedQuantity"
          kind="number"
          optional
          label={t('incidents.damagedOptional')}
          check={check}
        />
      </FieldRow>
      <RemarkInput optional label={t('stops.remark')} />
      <PhotosInput accept="image" />
    </>
  );
}
