import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { mayEnter, type AccountAction } from '@domain/core/roles';
import { api } from '../../../shared/api/client';
import { CheckboxInput } from '../../../shared/forms/checkbox-input';
import { TextInput } from '../../../shared/forms/text-input';
import { type Action, defineAction, type InputsProps } from '../actions/action';
import { Reason, reasonedAction } from '../actions/inputs';
import { byId } from '../data/commands';
import type { Account } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';

function allows(action: AccountAction): (account: Account) => boolean {
  return ({ allowedActions }) => allowedActions.includes(action);
}

const MEASURES = [
  { name: 'verify', action: 'verify', route: 'verify', done: 'timeline.user_verified' },
  { name: 'unverify', action: 'unverify', route: 'unverify', done: 'timeline.user_unverified' },
  { name: 'grantHybrid', action: 'grant_hybrid', route: 'grant-hybrid', done: 'timeline.user_made_hybrid' },
  {
    name: 'requireReset',
    action: 'require_password_reset',
    route: 'require-password-reset',
    done: 'timeline.password_reset_required',
  },
  {
    name: 'removeSecondFactor',
    action: 'remove_second_factor',
    route: 'remove-second-factor',
    done: 'timeline.second_factor_removed',
  },
  { name: 'unblock', action: 'unblock', route: 'unblock', done: 'timeline.user_unblocked' },
  { name: 'block', action: 'block', route: 'block', done: 'timeline.user_blocked' },
] as const;

export const measures: Action<Account>[] = MEASURES.map(({ name, action, route, done }) =>
  reasonedAction({
    name,
    done,
    isDestructive: action === 'block',
    appliesTo: allows(action),
    send: ({ id }, body) => api.PUT(`/api/v0.1/admin/users/${route}/{id}`, { params: byId(id), body }),
  }),
);

interface Terms {
  isContracted: boolean;
  creditLimit: string;
  reason: string;
}

function TermsInputs({ row, control }: InputsProps<Account, Terms>): ReactNode {
  const { t } = useConsoleLocale();
  const isContracted = useWatch({ control, name: 'isContracted' });
  return (
    <>
      <CheckboxInput control={control} name="isContracted" label={t('admin.dialog.monthlyTerms')} />
      {isContracted && mayEnter(row.role, 'client') && (
        <TextInput
          control={control}
          name="creditLimit"
          kind="number"
          label={t('bills.creditLimit')}
          suffix={t('common.currency')}
        />
      )}
      <Reason />
    </>
  );
}

export const setTerms = defineAction<Account, Terms>({
  name: 'setTerms',
  done: 'timeline.user_terms_set',
  appliesTo: allows('set_terms'),
  defaults: ({ isContracted, creditLimit }) => ({
    isContracted,
    creditLimit: String(creditLimit),
    reason: '',
  }),
  Inputs: TermsInputs,
  send: ({ id }, { creditLimit, ...terms }) =>
    api.PUT('/api/v0.1/admin/users/set-terms/{id}', {
      params: byId(id),
      body: { ...terms, creditLimit: terms.isContracted ? creditLimit : 0 },
    }),
  approval: ({ id }, terms) => ({ kind: 'credit_limit', order: { ...terms, id } }),
});
