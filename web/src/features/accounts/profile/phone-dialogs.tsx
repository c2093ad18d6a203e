import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { readPhone } from '@domain/core/input/contact';
import { mayEnter } from '@domain/core/roles';
import { usePhoneChannels } from '../../../shared/api/site';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { PhoneInput } from '../../../shared/forms/phone-input';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { CodeRequest } from '../auth/code-inputs';
import { CurrentPasswordInput } from './current-password-input';
import { useUpdateProfile, useVerifyPhone } from './profile-commands';
import { NO_PROOFS, ProofInputs } from './proof-inputs';

export function VerifyPhoneDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const verify = useVerifyPhone();
  const form = useForm({ defaultValues: NO_PROOFS });
  return (
    <FormDialog
      form={form}
      title={t('verification.phone.verify')}
      submitLabel={t('verification.verify')}
      onSubmit={(values) => verify.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('verification.phone.why')}</Typography>
      <CodeRequest phoneNumber={useVisit().user.phoneNumber} />
      <CurrentPasswordInput />
    </FormDialog>
  );
}

/** For a verified number. Any other is one of the details. */
export function ChangePhoneDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const { role } = useVisit().user;
  const update = useUpdateProfile();
  const reachesPhones = usePhoneChannels().length > 0;
  const form = useForm({ defaultValues: { phoneNumber: '', newPhoneCode: '', ...NO_PROOFS } });
  const typed = useWatch({ control: form.control, name: 'phoneNumber' });
  return (
    <FormDialog
      form={form}
      title={t('verification.phone.change')}
      submitLabel={t('common.save')}
      onSubmit={(values) => update.mutateAsync(values)}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('verification.phone.changeHint')}</Typography>
      {mayEnter(role, 'carrier') && (
        <Alert severity="warning" role="note">
          {t('verification.holdWarning')}
        </Alert>
      )}
      <PhoneInput
        control={form.control}
        name="phoneNumber"
        label={t('verification.phone.new')}
        hint={t('auth.phoneHint')}
      />
      {reachesPhones && (
        <CodeRequest name="newPhoneCode" phoneNumber={readPhone(typed, () => true).ok ? typed : undefined} />
      )}
      <ProofInputs />
    </FormDialog>
  );
}
