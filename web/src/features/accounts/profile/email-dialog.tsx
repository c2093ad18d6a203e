import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { checkNewEmail } from '../auth/auth-commands';
import { EmailInput } from '../auth/credential-inputs';
import { useUpdateProfile } from './profile-commands';
import { NO_PROOFS, ProofInputs } from './proof-inputs';

export function EmailDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const update = useUpdateProfile();
  const { email } = useVisit().user;
  const form = useForm({ defaultValues: { email, ...NO_PROOFS } });
  return (
    <FormDialog
      form={form}
      title={t(email ? 'profile.email.change' : 'verification.email.add')}
      submitLabel={t('common.save')}
      onSubmit={async (values) => {
        if ((await update.mutateAsync(values)).email !== email) checkNewEmail();
      }}
      onClose={onClose}
    >
      <Typography color="textSecondary">
        {t(email ? 'profile.email.hint' : 'verification.email.addHint')}
      </Typography>
      <EmailInput control={form.control} name="email" />
      <ProofInputs />
    </FormDialog>
  );
}
