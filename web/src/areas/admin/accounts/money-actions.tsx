import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { mayEnter, type Side, SIDES } from '@domain/core/roles';
import { api } from '../../../shared/api/client';
import { FieldRow } from '../../../shared/forms/field-row';
import { SelectInput } from '../../../shared/forms/select-input';
import { defineAction, type InputsProps } from '../actions/action';
import { Amount, BankReference, ToldNote, Reason } from '../actions/inputs';
import type { Account } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';
import { AccountInput } from './account-input';
import { BalancePreview } from './balance-preview';

type Transfer = Record<'accountId' | 'amount' | 'bankReference' | 'reason', string>;

export function sidesOf({ role }: Account): Side[] {
  return SIDES.filter((side) => mayEnter(role, side));
}

function transferOf(account: Account | undefined): Transfer {
  return { accountId: account?.id ?? '', amount: '', bankReference: '', reason: '' };
}

function ReceiptInputs({ row, control }: InputsProps<Account | undefined, Transfer>): ReactNode {
  const { t } = useConsoleLocale();
  const accountId = useWatch({ control, name: 'accountId' });
  return (
    <>
      {!row && (
        <AccountInput control={control} name="accountId" among="clients" label={t('account.role.client')} />
      )}
      <FieldRow>
        <Amount />
        <BankReference />
      </FieldRow>
      {accountId && <BalancePreview accountId={accountId} />}
      <ToldNote />
    </>
  );
}

/** Without an account, it asks for one. */
export const recordReceipt = defineAction<Account | undefined, Transfer>({
  name: 'receipt',
  done: 'timeline.receipt_recorded',
  appliesTo: (account) => !account || mayEnter(account.role, 'client'),
  defaults: transferOf,
  Inputs: ReceiptInputs,
  send: (_account, body) => api.POST('/api/v0.1/admin/receipts', { body }),
  approval: (_account, order) => ({ kind: 'receipt', order }),
});

export const recordRefund = defineAction<Account, Transfer>({
  name: 'refund',
  done: 'timeline.refund_recorded',
  appliesTo: ({ balance, held }) => balance > held,
  defaults: transferOf,
  Inputs: ({ row }) => (
    <>
      <FieldRow>
        <Amount />
        <BankReference />
      </FieldRow>
      <BalancePreview accountId={row.id} isDebit />
      <Reason />
    </>
  ),
  send: (_account, body) => api.POST('/api/v0.1/admin/refunds', { body }),
  approval: (_account, order) => ({ kind: 'refund', order }),
});

interface Adjustment {
  side: Side;
  direction: 'credit' | 'debit';
  amount: string;
  reason: string;
}

function AdjustmentInputs({ row, control }: InputsProps<Account, Adjustment>): ReactNode {
  const { t } = useConsoleLocale();
  const [side, direction] = useWatch({ control, name: ['side', 'direction'] });
  const sides = sidesOf(row);
  return (
    <>
      {sides.length > 1 && (
        <SelectInput
          control={control}
          name="side"
          label={t('admin.dialog.side')}
          choices={sides}
          labelOf={(choice) => t(`admin.dialog.sideOf.${choice}`)}
        />
      )}
      <FieldRow>
        <SelectInput
          control={control}
          name="direction"
          label={t('admin.dialog.direction')}
          choices={['credit', 'debit'] as const}
          labelOf={(choice) => t(`admin.dialog.${choice}`)}
        />
        <Amount />
      </FieldRow>
      <BalancePreview accountId={row.id} side={side} isDebit={direction === 'debit'} />
      <Reason />
    </>
  );
}

export const adjust = defineAction<Account, Adjustment>({
  name: 'adjust',
  done: 'timeline.balance_adjusted',
  appliesTo: (account) => sidesOf(account).length > 0,
  defaults: (account) => ({ side: sidesOf(account)[0], direction: 'credit', amount: '', reason: '' }),
  Inputs: AdjustmentInputs,
  send: ({ id }, values) => api.POST('/api/v0.1/admin/adjustments', { body: { ...values, accountId: id } }),
  approval: ({ id }, values) => ({ kind: 'adjustment', order: { ...values, accountId: id } }),
});
