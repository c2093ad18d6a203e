import type { PostalAddress } from '@domain/core/postal-address';
import type { ReactNode } from 'react';
import { LANGUAGES } from '@domain/core/language';
import { mayEnter } from '@domain/core/roles';
import { NO_ADDRESS, PostalAddressInputs } from '../../../features/accounts/company/postal-address';
import { FieldRow } from '../../../shared/forms/field-row';
import { PhoneInput } from '../../../shared/forms/phone-input';
import { SelectInput } from '../../../shared/forms/select-input';
import { TextInput } from '../../../shared/forms/text-input';
import { defineAction, type InputsProps } from '../actions/action';
import { dataProvider } from '../data/data-provider';
import type { Account } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';

const OF_A_PERSON = ['firstName', 'lastName'] as const;
const OF_A_COMPANY = ['companyName', 'crNumber', 'companyLocation'] as const;

type Details = Record<string, string>;

function identityOf({ isIndependent }: Account): typeof OF_A_PERSON | typeof OF_A_COMPANY {
  return isIndependent ? OF_A_PERSON : OF_A_COMPANY;
}

export function listOf({ role }: Account): 'clients' | 'partners' {
  return mayEnter(role, 'carrier') ? 'partners' : 'clients';
}

function DetailInputs({ row, control }: InputsProps<Account, Details>): ReactNode {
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
export const editAccount = defineAction<Account, Details>({
  name: 'edit',
  done: 'admin.dialog.saved',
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
  send: (account, data) =>
    dataProvider.update(listOf(account), { id: account.id, data, previousData: account }),
});

export const editPostalAddress = defineAction<Account, PostalAddress>({
  name: 'postalAddress',
  done: 'admin.dialog.saved',
  defaults: ({ postalAddress = NO_ADDRESS }) => postalAddress,
  Inputs: PostalAddressInputs,
  send: (account, postalAddress) =>
    dataProvider.update(listOf(account), { id: account.id, data: { postalAddress }, previousData: account }),
});
