import { ListItemText } from '@mui/material';
import type { ReactNode } from 'react';
import { ReferenceField } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import type { FieldProps } from '../../../shared/forms/use-field';
import { RecordInput } from '../actions/record-input';
import type { Account } from '../data/rows';
import { code, words } from '../records/values';

export function AccountName({ id }: { id: string }): ReactNode {
  return (
    <ReferenceField<{ id: string }, Account>
      record={{ id }}
      source="id"
      reference="users"
      link={false}
      empty="…"
      render={({ referenceRecord }) => words(referenceRecord?.name)}
    />
  );
}

export function AccountInput<Values extends FieldValues>({
  among = 'users',
  name,
  label,
  optional,
}: FieldProps<Values> & { among?: 'users' | 'clients' | 'partners' }): ReactNode {
  return (
    <RecordInput<Account>
      source={name}
      reference={among}
      label={label}
      optional={optional}
      inputText={(account) => account.name}
      optionText={(account) => (
        <ListItemText primary={words(account.name)} secondary={code(account.email)} sx={{ my: 0 }} />
      )}
    />
  );
}
