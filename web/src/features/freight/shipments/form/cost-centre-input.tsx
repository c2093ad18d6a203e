import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { LIMITS } from '@domain/core/limits';
import { noLongerThan } from '../../../../shared/forms/checks';
import { TextInput } from '../../../../shared/forms/text-input';
import { useLocale } from '../../../../shared/i18n/locale';

export function CostCentreInput(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<{ costCentre: string }>();
  return (
    <TextInput
      control={control}
      name="costCentre"
      optional
      label={t('shipments.field.costCentre')}
      hint={t('shipments.form.costCentreHint')}
      check={noLongerThan(LIMITS.costCentreLength)}
    />
  );
}
