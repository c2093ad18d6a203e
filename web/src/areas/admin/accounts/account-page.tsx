import type { Side } from '@domain/core/roles';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { MovementList } from '../../../features/billing/movement-list';
import { Section } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { PostForButton } from '../acting/post-for-page';
import { ActionButtons } from '../actions/action-buttons';
import type { Account } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';
import { FactsCard, Missing, RecordPage, useRecord } from '../records/record-page';
import { related, Related, type RelatedTab } from '../records/related';
import { RecordLink } from '../records/values';
import { balances, clients, partners } from '../resources/accounts';
import { audit } from '../resources/audit';
import { bills } from '../resources/bills';
import { colleagues } from '../resources/colleagues';
import { companyPapers } from '../resources/company-papers';
import { contracts } from '../resources/contracts';
import { drivers, trucks } from '../resources/fleet';
import { invoices } from '../resources/invoices';
import { messageDeliveries } from '../resources/message-deliveries';
import { notifications } from '../resources/notifications';
import { contractOffers, offers } from '../resources/offers';
import { payouts } from '../resources/payouts';
import { receipts } from '../resources/receipts';
import { listPath, recordPath } from '../resources/resource';
import { shipments } from '../resources/shipments';
import { topUps } from '../resources/top-ups';
import { listOf } from './edit-account';
import { sidesOf } from './money-actions';

function movements(side: Side, accountId: string): RelatedTab {
  return {
    name: `${side}-movements`,
    label: `admin.dialog.sideOf.${side}`,
    content: <MovementList side={side} accountId={accountId} />,
  };
}

/** A hybrid is in both lists, and each shows its own side of the account. */
function tabsOf(side: Side, id: string): RelatedTab[] {
  const mine = { [`${side}Id`]: id };
  const own =
    side === 'client'
      ? [related(topUps, { accountId: id }), related(receipts, { accountId: id })]
      : [
          related(contractOffers, mine),
          related(companyPapers, { accountId: id }),
          related(trucks, mine),
          related(drivers, mine),
          related(payouts, mine),
        ];
  return [
    related(shipments, mine),
    related(contracts, mine),
    related(offers, mine),
    ...own,
    { ...movements(side, id), label: 'bills.movements' },
    related(bills, { accountId: id, side }),
    related(invoices, mine),
    related(colleagues, { accountId: id }),
    related(notifications, { to: id }),
    related(messageDeliveries, { userId: id }),
    related(audit, { subjectId: id }),
    { ...related(audit, { actorId: id }), name: 'activity', label: 'admin.tabs.activity' },
  ];
}

function Funds({ account }: { account: Account }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <Section
      title={t('admin.resources.balances.title')}
      action={<ActionButtons actions={balances.actions ?? []} row={account} />}
    >
      <FactsCard fields={balances.columns.filter(({ isNumber }) => isNumber)} row={account} minWidth={140} />
    </Section>
  );
}

function OtherSide({ account, side }: { account: Account; side: Side }): ReactNode {
  const { t } = useConsoleLocale();
  const other = sidesOf(account).find((each) => each !== side);
  return (
    other && (
      <div>
        <RecordLink
          to={other === 'client' ? 'clients' : 'partners'}
          id={account.id}
          text={t(`admin.record.as.${other}`)}
        />
      </div>
    )
  );
}

export function AccountPage({ side }: { side: Side }): ReactNode {
  return (
    <RecordPage resource={side === 'client' ? clients : partners}>
      {(account) => (
        <>
          {side === 'client' && !account.isBlocked && <PostForButton clientId={account.id} />}
          <Funds account={account} />
          <OtherSide account={account} side={side} />
          <Related tabs={tabsOf(side, account.id)} />
        </>
      )}
    </RecordPage>
  );
}

export function BalancePage(): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <RecordPage resource={balances}>
      {(account) => (
        <>
          <div>
            <RecordLink to={listOf(account)} id={account.id} text={t('admin.record.openAccount')} />
          </div>
          <Related
            tabs={[
              ...sidesOf(account).map((side) => movements(side, account.id)),
              related(bills, { accountId: account.id }),
            ]}
          />
        </>
      )}
    </RecordPage>
  );
}

function ColleagueRedirect(): ReactNode {
  return (
    <QueryView query={useRecord('colleagues')} missing={<Missing list="clients" />}>
      {({ id }) => <Navigate replace to={recordPath('colleagues', id)} />}
    </QueryView>
  );
}

/** For a link that knows a user but not their role. An admin has no page but what they did. */
export function AccountRedirect(): ReactNode {
  return (
    <QueryView query={useRecord<Account>('users')} missing={<ColleagueRedirect />}>
      {(account) => (
        <Navigate
          replace
          to={
            account.role === 'admin'
              ? listPath('audit', { actorId: account.id })
              : recordPath(listOf(account), account.id)
          }
        />
      )}
    </QueryView>
  );
}
