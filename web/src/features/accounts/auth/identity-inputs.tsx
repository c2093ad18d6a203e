import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { LIMITS } from '@domain/core/limits';
import { checkName, noLongerThan } from '../../../shared/forms/checks';
import { FieldRow } from '../../../shared/forms/field-row';
import { PhoneInput } from '../../../shared/forms/phone-input';
import { SuggestInput } from '../../../shared/forms/suggest-input';
import { TextInput } from '../../../shared/forms/text-input';
import { AddressInput, NameInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';

// The inputs that registration and the profile share, for any form that has their fields.

const SECTORS = [
  'manufacturing',
  'construction',
  'food',
  'retail',
  'energy',
  'mining',
  'agriculture',
  'trade',
] as const;

interface Optional {
  optional?: boolean;
}

export function PersonInputs({ optional }: Optional): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<Record<'firstName' | 'lastName', string>>();
  return (
    <FieldRow>
      <NameInput
        control={control}
        name="firstName"
        autoComplete="given-name"
        label={t('account.firstName')}
      />
      <NameInput
        control={control}
        name="lastName"
        autoComplete="family-name"
        optional={optional}
        label={t('account.lastName')}
      />
    </FieldRow>
  );
}

export function CompanyInputs(): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<Record<'companyName' | 'crNumber' | 'companyLocation', string>>();
  return (
    <>
      <NameInput
        control={control}
        name="companyName"
        autoComplete="organization"
        label={t('account.companyName')}
      />
      <FieldRow>
        <TextInput
          control={control}
          name="crNumber"
          label={t('account.crNumber')}
          check={noLongerThan(LIMITS.crNumberLength)}
        />
        <AddressInput control={control} name="companyLocation" label={t('account.companyLocation')} />
      </FieldRow>
    </>
  );
}

export function OwnPhoneInput({ optional, autoFocus }: Optional & { autoFocus?: boolean }): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<{ phoneNumber: string }>();
  return (
    <PhoneInput
      control={control}
      name="phoneNumber"
      autoComplete="tel"
      autoFocus={autoFocus}
      optional={optional}
      label={t('account.phoneNumber')}
      hint={t('auth.phoneHint')}
      whenEmpty="invalid_phone_format"
    />
  );
}

export function SectorInput({ optional }: Optional): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<{ working: string }>();
  return (
    <SuggestInput
      control={control}
      name="working"
      optional={optional}
      label={t('account.working')}
      check={checkName}
      suggestions={SECTORS.map((sector) => t(`auth.sector.${sector}`))}
    />
  );
}
