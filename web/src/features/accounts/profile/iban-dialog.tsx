import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { mayEnter } from '@domain/core/roles';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { TextInput } from '../../../shared/forms/text-input';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { useUpdateProfile } from './profile-commands';
import { NO_PROOFS, ProofInputs } from './proof-inputs';

export default function IbanDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const { iban = '', isPhoneVerified, role } = useVisit().user;
  const update = useUpdateProfile();
  const form = useForm({ defaultValues: { iban, ...NO_PROOFS } });
  return (
    <FormDialog
      form={form}
      title={t(iban ? 'profile.iban.change' : 'profile.iban.add')}
      submitLabel={t('common.save')}
      onSubmit={(values) => update.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('profile.iban.hint')}</Typography>
      {isPhoneVerified && mayEnter(role, 'carrier') && (
        <Alert severity="warning" role="note">
          {t('verification.holdWarning')}
        </Alert>
      )}
      <TextInput control={form.control} name="iban" kind="code" label={t('profile.iban.label')} />
      <ProofInputs wantsBoth />
    </FormDialog>
  );
}
