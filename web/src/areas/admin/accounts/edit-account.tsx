import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { LANGUAGES } from '@domain/core/language';
import { mayEnter } from '@domain/core/roles';
import { NO_ADDRESS, PostalAddressInputs } from '../../../features/accounts/company/postal-address';
import { FieldRow } from '../../../shared/forms/field-row';
import { PhoneInput } from '../../../shared/forms/phone-input';
import { SelectInput } from '../../../shared/forms/select-input';
import { TextInput } from '../../../shared/forms/text-input';
import { defineEdit } from '../actions/edit';
import type { Account } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';

const OF_A_PERSON = ['firstName', 'lastName'] as const;
const OF_A_COMPANY = ['companyName', 'crNumber', 'companyLocation'] as const;

function identityOf({ isIndependent }: Account): typeof OF_A_PERSON | typeof OF_A_COMPANY {
  return isIndependent ? OF_A_PERSON : OF_A_COMPANY;
}

function DetailInputs({ row }: { row: Account }): ReactNode {
  const { control } = useFormContext<Record<string, string>>();
  const { t } = useConsoleLocale();
  return (
    <FieldRow>
      {identityOf(row).map((name) => (
        <TextInput key={name} control={control} name={name} label={t(`account.${name}`)} />
      ))}
      <PhoneInput control={control} name="phoneNumber" label={t('account.phoneNumber')} />
      <TextInput control={control} name="vatNumber" kind="code" optional label={t('admin.field.vatNumber')} />
      <SelectInput
        control={control}
        name="lang"
        label={t('admin.field.language')}
        choices={LANGUAGES}
        labelOf={(language) => t(`fleet.language.${language}`)}
      />
      {mayEnter(row.role, 'client') && (
        <TextInput control={control} name="working" optional label={t('account.working')} />
      )}
      <TextInput
        control={control}
        name="address"
        kind="paragraphs"
        optional
        label={t('admin.field.address')}
      />
    </FieldRow>
  );
}

/** Sends the etag that the form opened with, so that it cannot undo what was changed meanwhile. */
export const editAccount = defineEdit<Account>({
  name: 'edit',
  width: 'sm',
  appliesTo: ({ role }) => role !== 'admin',
  defaults(account) {
    const names = [
      ...identityOf(account),
      'phoneNumber',
      'vatNumber',
      'lang',
      'working',
      'address',
      'etag',
    ] as const;
    return Object.fromEntries(names.map((name) => [name, account[name] ?? '']));
  },
  Inputs: DetailInputs,
});

export const editPostalAddress = defineEdit<Account>({
  name: 'postalAddress',
  defaults: ({ postalAddress = NO_ADDRESS }) => postalAddress,
  Inputs: PostalAddressInputs,
  transform: (postalAddress) => ({ postalAddress }),
});
