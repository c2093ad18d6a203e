import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { ReasonInput } from '../../../shared/forms/reason-input';
import type { Account } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';

/** The headers that make a call one for another account. */
export function actingFor(accountId: string, reason: string): Record<string, string> {
  return { 'X-Acting-For': accountId, 'X-Acting-Reason': encodeURIComponent(reason.trim()) };
}

export function ActingReason({ accountId = '' }: { accountId?: string }): ReactNode {
  const { t } = useConsoleLocale();
  const isAllowed = useGetOne<Account>('users', { id: accountId }).data?.letsLubanAct ?? false;
  return (
    <ReasonInput
      optional={isAllowed}
      label={t(isAllowed ? 'admin.dialog.actingAllowed' : 'admin.dialog.actingReason')}
    />
  );
}
