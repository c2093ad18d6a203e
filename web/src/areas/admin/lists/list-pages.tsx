import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router';
import { InvoiceArchiveButtons } from '../../../features/billing/invoice-archive-button';
import { Hint } from '../../../shared/ui/heading';
import NotificationsPage from '../../pages/notifications-page';
import { recordReceipt } from '../accounts/money-actions';
import { ActionButtons } from '../actions/action-buttons';
import { broadcast, notify } from '../actions/messages';
import { BankFileButton, RunPayoutsButton } from '../actions/payout-run';
import { Permitted } from '../actions/permitted';
import { useConsoleLocale } from '../i18n/console-locale';
import { balances, partners } from '../resources/accounts';
import { cardPayments } from '../resources/card-payments';
import { companyPapers } from '../resources/company-papers';
import { invoices } from '../resources/invoices';
import { messageDeliveries } from '../resources/message-deliveries';
import { notifications } from '../resources/notifications';
import { contractOffers, offers, orderOffers } from '../resources/offers';
import { payouts } from '../resources/payouts';
import { proposals } from '../resources/proposals';
import { receipts } from '../resources/receipts';
import { listPath, type ResourceName } from '../resources/resource';
import { statementLines } from '../resources/statement-lines';
import { topUps } from '../resources/top-ups';
import { LinkTabs } from './link-tabs';
import { ResourceList } from './resource-list';

// The lists that have more than their rows.

function OfferTabs({ current }: { current: number }): ReactNode {
  return (
    <LinkTabs
      current={current}
      tabs={[
        { to: listPath('offers'), label: 'admin.tabs.shipmentOffers' },
        { to: listPath('order-offers'), label: 'admin.tabs.orderOffers' },
        { to: listPath('contract-offers'), label: 'admin.tabs.contractOffers' },
        { to: listPath('proposals'), label: 'admin.resources.proposals.title' },
      ]}
    />
  );
}

export function OfferList(): ReactNode {
  return <ResourceList resource={offers} tabs={<OfferTabs current={0} />} />;
}

export function OrderOfferList(): ReactNode {
  return <ResourceList resource={orderOffers} tabs={<OfferTabs current={1} />} />;
}

export function ContractOfferList(): ReactNode {
  return <ResourceList resource={contractOffers} tabs={<OfferTabs current={2} />} />;
}

export function ProposalList(): ReactNode {
  return <ResourceList resource={proposals} tabs={<OfferTabs current={3} />} />;
}

function NotificationTabs({ current }: { current: number }): ReactNode {
  return (
    <Stack
      direction="row"
      spacing={2}
      sx={{ flexWrap: 'wrap', alignItems: 'center', '& > :first-of-type': { flexGrow: 1 } }}
    >
      <LinkTabs
        current={current}
        tabs={[
          { to: '/admin/notifications', label: 'admin.tabs.mine' },
          { to: listPath('notifications'), label: 'admin.tabs.everybody' },
          { to: listPath('message-deliveries'), label: 'admin.resources.message-deliveries.title' },
        ]}
      />
      <ActionButtons actions={[notify, broadcast]} row={undefined} />
    </Stack>
  );
}

export function MyNotifications(): ReactNode {
  return (
    <>
      <NotificationTabs current={0} />
      <NotificationsPage />
    </>
  );
}

export function DeliveryList(): ReactNode {
  return <ResourceList resource={messageDeliveries} tabs={<NotificationTabs current={2} />} />;
}

export function NotificationList(): ReactNode {
  return <ResourceList resource={notifications} tabs={<NotificationTabs current={1} />} />;
}

const RECORD_RECEIPT = <ActionButtons actions={[recordReceipt]} row={undefined} />;

export function BalanceList(): ReactNode {
  return <ResourceList resource={balances} action={RECORD_RECEIPT} />;
}

export function ReceiptList(): ReactNode {
  return <ResourceList resource={receipts} action={RECORD_RECEIPT} />;
}

/** While the list shows one run, its file takes the place of starting another. */
function RunOrItsFile(): ReactNode {
  const { runId } = useListContext().filterValues as { runId?: unknown };
  return typeof runId === 'string' && /^\w+$/.test(runId) ? (
    <BankFileButton runId={runId} />
  ) : (
    <RunPayoutsButton />
  );
}

export function PayoutList(): ReactNode {
  return <ResourceList resource={payouts} action={<RunOrItsFile />} />;
}

function TabsOf({ lists, current }: { lists: ResourceName[]; current: ResourceName }): ReactNode {
  const tabs = lists.map((name) => ({ to: listPath(name), label: `admin.resources.${name}.title` as const }));
  return <LinkTabs current={lists.indexOf(current)} tabs={tabs} />;
}

const MONEY_IN: ResourceName[] = ['top-ups', 'statement-lines', 'card-payments'];
const CARRIERS: ResourceName[] = ['partners', 'company-papers'];

export function TopUpList(): ReactNode {
  return <ResourceList resource={topUps} tabs={<TabsOf lists={MONEY_IN} current="top-ups" />} />;
}

export function CardPaymentList(): ReactNode {
  return <ResourceList resource={cardPayments} tabs={<TabsOf lists={MONEY_IN} current="card-payments" />} />;
}

export function StatementLineList(): ReactNode {
  const { t } = useConsoleLocale();
  const action = (
    <Permitted to="importStatement">
      <Button variant="contained" component={Link} to="/admin/statement-lines/import">
        {t('admin.statement.import')}
      </Button>
    </Permitted>
  );
  return (
    <ResourceList
      resource={statementLines}
      action={action}
      tabs={<TabsOf lists={MONEY_IN} current="statement-lines" />}
    />
  );
}

export function PartnerList(): ReactNode {
  return <ResourceList resource={partners} tabs={<TabsOf lists={CARRIERS} current="partners" />} />;
}

export function PaperList(): ReactNode {
  return (
    <ResourceList resource={companyPapers} tabs={<TabsOf lists={CARRIERS} current="company-papers" />} />
  );
}

function InvoiceArchives(): ReactNode {
  const { createdFrom: from, createdTo: to } = useListContext().filterValues as Partial<
    Record<string, string>
  >;
  return <InvoiceArchiveButtons days={{ from, to }} />;
}

export function InvoiceList(): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <>
      <ResourceList resource={invoices} action={<InvoiceArchives />} />
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Hint>{t('admin.eInvoices.hint')}</Hint>
        {(['clients', 'partners'] as const).map((name) => (
          <Button key={name} size="small" component={Link} to={listPath(name, { lacksPostalAddress: true })}>
            {t(`admin.eInvoices.${name}`)}
          </Button>
        ))}
      </Stack>
    </>
  );
}
