import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { readBaisa } from '@domain/core/input/numbers';
import { LIMITS } from '@domain/core/limits';
import { toRials } from '@domain/core/money';
import { MoneyLine, MoneyLines } from '../../../features/ledger/money-lines';
import { sumOf } from '../../../shared/format/numbers';
import { checkPrice, noLongerThan } from '../../../shared/forms/checks';
import { ReasonInput } from '../../../shared/forms/reason-input';
import { TextInput } from '../../../shared/forms/text-input';
import { type Label, useConsoleLocale } from '../i18n/console-locale';
import { type Action, defineAction } from './action';
import type { Rewordings } from './action';

export function Reason(): ReactNode {
  const { t } = useConsoleLocale();
  return <ReasonInput label={t('common.requiredReason')} />;
}

/** Only the audit log shows it. */
export function Note(): ReactNode {
  const { t } = useConsoleLocale();
  return <ReasonInput optional label={t('admin.dialog.note')} />;
}

/** It follows the notification of the client's credit. */
export function ToldNote(): ReactNode {
  const { t } = useConsoleLocale();
  return <ReasonInput optional label={t('admin.dialog.toldNote')} />;
}

export function Amount({ label = 'bills.transfer.amount' }: { label?: Label }): ReactNode {
  const { t } = useConsoleLocale();
  const { control } = useFormContext<{ amount: string }>();
  return (
    <TextInput
      control={control}
      name="amount"
      kind="number"
      label={t(label)}
      suffix={t('common.currency')}
      check={checkPrice}
    />
  );
}

/** In rials, and 0 until it can be read. */
export function useTypedAmount(): number {
  const typed = useWatch<{ amount: string }, 'amount'>({ name: 'amount' });
  const baisa = readBaisa(typed);
  return baisa.ok && !checkPrice(typed) ? toRials(baisa.value) : 0;
}

export function BankReference({ optional }: { optional?: boolean }): ReactNode {
  const { t } = useConsoleLocale();
  const { control } = useFormContext<{ bankReference: string }>();
  return (
    <TextInput
      control={control}
      name="bankReference"
      kind="code"
      optional={optional}
      label={t(optional ? 'admin.field.optionalReference' : 'bills.transfer.reference')}
      check={noLongerThan(LIMITS.referenceLength)}
    />
  );
}

export function Total({ of }: { of: { amount: number }[] }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <MoneyLines>
      <MoneyLine isTotal label={t('credit.total')} rials={sumOf(of.map(({ amount }) => amount))} />
    </MoneyLines>
  );
}

interface ReasonedAction<Record> extends Pick<Action<Record>, 'name' | 'isDestructive' | 'appliesTo'> {
  done: Label;
  rewords?: Rewordings;
  send: (row: Record, body: { reason: string }) => Promise<unknown>;
}

/** An action that asks for nothing but its reason, on one row or on many. */
export function reasonedAction<Record>(action: ReasonedAction<Record>): Action<Record> {
  const defaults = { reason: '' };
  return defineAction({
    ...action,
    defaults: () => defaults,
    Inputs: Reason,
    bulk: { defaults, Inputs: Reason },
  });
}
