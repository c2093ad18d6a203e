import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { ApiError } from '../../../shared/api/api-error';
import { TextInput } from '../../../shared/forms/text-input';
import { useLocale } from '../../../shared/i18n/locale';

/** Whether a refused sign-in shows that the user has a second factor. */
export function asksSecondFactor(error: unknown): boolean {
  return error instanceof ApiError && error.message === 'second_factor_required';
}

interface SecondFactorInputProps {
  name?: 'code' | 'secondFactorCode';
  /** While it is being added there are no recovery codes. */
  isFirst?: boolean;
  autoFocus?: boolean;
}

export function SecondFactorInput({ name = 'code', isFirst, autoFocus }: SecondFactorInputProps): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<Record<typeof name, string>>();
  return (
    <TextInput
      control={control}
      name={name}
      kind={isFirst ? 'digits' : 'visiblePassword'}
      autoComplete="one-time-code"
      autoFocus={autoFocus}
      label={t('auth.secondFactor')}
      hint={!isFirst && t('auth.orRecoveryCode')}
    />
  );
}
