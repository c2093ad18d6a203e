import type { ReactNode } from 'react';
import type { Side } from '@domain/core/roles';
import { MovementList } from '../../../features/billing/movement-list';
import { Section } from '../../../shared/ui/heading';
import { PostForButton } from '../acting/post-for-page';
import { ActionButtons } from '../actions/action-buttons';
import type { Account } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';
import { RecordFields } from '../records/record-fields';
import { HISTORY, related } from '../records/related';
import { RecordLink } from '../records/values';
import { type RelatedTab, useResource } from '../resources/resource';
import { sidesOf } from './money-actions';

export function movements(side: Side, accountId: string): RelatedTab {
  return {
    name: `${side}-movements`,
    label: `admin.dialog.sideOf.${side}`,
    content: <MovementList side={side} accountId={accountId} />,
  };
}

/** A hybrid is in both lists, and each shows its own side of the account. */
export function tabsOf(side: Side, id: string): RelatedTab[] {
  const mine = `${side}Id`;
  const own =
    side === 'client'
      ? [related('top-ups', 'accountId'), related('receipts', 'accountId')]
      : [
          related('contract-offers', mine),
          related('company-papers', 'accountId'),
          related('trucks', mine),
          related('drivers', mine),
          related('payouts', mine),
        ];
  return [
    related('shipments', mine),
    related('contracts', mine),
    related('offers', mine),
    ...own,
    { ...movements(side, id), label: 'bills.movements' },
    related('bills', 'accountId', { filter: { side } }),
    related('invoices', mine),
    related('colleagues', 'accountId'),
    related('notifications', 'to'),
    related('message-deliveries', 'userId'),
    HISTORY,
    related('audit', 'actorId', { name: 'activity', label: 'admin.tabs.activity' }),
  ];
}

/** What stands between an account's details and its tabs. */
export function AccountParts({ account, side }: { account: Account; side: Side }): ReactNode {
  const { t } = useConsoleLocale();
  const { actions, columns } = useResource('balances');
  const other = sidesOf(account).find((each) => each !== side);
  return (
    <>
      {side === 'client' && !account.isBlocked && <PostForButton clientId={account.id} />}
      <Section title={t('admin.resources.balances.title')} action={<ActionButtons actions={actions} />}>
        <RecordFields fields={columns.filter(({ isNumber }) => isNumber)} minWidth={140} />
      </Section>
      {other && (
        <div>
          <RecordLink
            to={other === 'client' ? 'clients' : 'partners'}
            id={account.id}
            text={t(`admin.record.as.${other}`)}
          />
        </div>
      )}
    </>
  );
}
