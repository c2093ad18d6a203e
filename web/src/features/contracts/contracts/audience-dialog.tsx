import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Contract } from '../../../shared/api/types';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { AudienceInputs } from '../../core/network/audience-inputs';
import { audienceIn, audienceValuesOf } from '../../core/network/audience-values';
import { useUpdateContract } from './contract-commands';

/** Unlike its terms, who sees a contract can change while it has offers. */
export default function AudienceDialog({
  contract,
  onClose,
}: {
  contract: Contract;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const update = useUpdateContract(contract);
  const form = useForm({ defaultValues: audienceValuesOf(contract) });
  return (
    <FormDialog
      title={t('network.audience.label')}
      width="sm"
      form={form}
      submitLabel={t('common.save')}
      onSubmit={(values) => update.mutateAsync(audienceIn(values))}
      onClose={onClose}
    >
      <AudienceInputs />
    </FormDialog>
  );
}
