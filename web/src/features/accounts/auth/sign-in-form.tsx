import { Link } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { Form } from '../../../shared/forms/form';
import { useLocale } from '../../../shared/i18n/locale';
import { useSignIn } from './auth-commands';
import { EmailInput, PasswordInput } from './credential-inputs';
import { asksSecondFactor, SecondFactorInput } from './second-factor-input';

export function SignInForm({ onForgot }: { onForgot: (email: string) => void }): ReactNode {
  const { t } = useLocale();
  const signIn = useSignIn();
  const form = useForm({ defaultValues: { email: '', password: '', code: '' } });
  const [needsCode, setNeedsCode] = useState(false);
  const onError = (error: unknown): void => setNeedsCode(needsCode || asksSecondFactor(error));
  return (
    <Form
      form={form}
      submitLabel={t('auth.signIn')}
      onSubmit={(values) => signIn.mutateAsync(values, { onError })}
    >
      <EmailInput control={form.control} name="email" />
      <PasswordInput
        control={form.control}
        name="password"
        autoComplete="current-password"
        label={t('auth.password')}
      />
      {needsCode && <SecondFactorInput autoFocus />}
      <Link
        component="button"
        type="button"
        variant="body2"
        onClick={() => onForgot(form.getValues('email'))}
        sx={{ alignSelf: 'flex-start', py: 0.5 }}
      >
        {t('auth.forgotPassword')}
      </Link>
    </Form>
  );
}
