import { useTheme } from '@mui/material';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Admin, CustomRoutes, memoryStore, Resource } from 'react-admin';
import { Navigate, Route } from 'react-router';
import { queryClient } from '../../shared/api/query-client';
import { useLocale } from '../../shared/i18n/locale';
import { Crashed } from '../../shared/ui/crashed';
import { Loading } from '../../shared/ui/loading';
import { EditShipmentPage, ProfilePage } from '../pages/lazy-pages';
import { AccountPage, AccountRedirect, BalancePage } from './accounts/account-page';
import { PostForPage } from './acting/post-for-page';
import { ConsoleLayout } from './console-layout';
import { Dashboard } from './dashboard/dashboard';
import { authProvider } from './data/auth-provider';
import { dataProvider } from './data/data-provider';
import { I18N_PROVIDERS } from './i18n/console-locale';
import {
  BalanceList,
  ContractOfferList,
  DeliveryList,
  MyNotifications,
  NotificationList,
  OfferList,
  OrderOfferList,
  PayoutList,
  ProposalList,
  ReceiptList,
  CardPaymentList,
  InvoiceList,
  PaperList,
  PartnerList,
  StatementLineList,
  TopUpList,
} from './lists/list-pages';
import { ResourceList } from './lists/resource-list';
import { QueuesPage } from './queues/queues-page';
import { PaperPage } from './records/paper-page';
import { RecordPage } from './records/record-page';
import {
  ContactMessagePage,
  ContractOfferPage,
  DriverPage,
  InvoicePage,
  OfferPage,
  OrderOfferPage,
  OtherRedirect,
  PayoutPage,
  ProposalRedirect,
  TopUpPage,
  TruckPage,
} from './records/record-pages';
import { AdminBillPage, AdminContractPage, AdminShipmentPage, AdminTenderPage } from './records/shared-pages';
import { ReportsPage } from './reports/reports-page';
import { clients } from './resources/accounts';
import { admins } from './resources/admins';
import { approvals } from './resources/approvals';
import { audit } from './resources/audit';
import { bills } from './resources/bills';
import { cardPayments } from './resources/card-payments';
import { colleagues } from './resources/colleagues';
import { contactMessages } from './resources/contact-messages';
import { contracts } from './resources/contracts';
import { drivers, trucks } from './resources/fleet';
import { messageDeliveries } from './resources/message-deliveries';
import { notifications } from './resources/notifications';
import { receipts } from './resources/receipts';
import type { ResourceName } from './resources/resource';
import { shipments } from './resources/shipments';
import { statementLines } from './resources/statement-lines';
import { tenders } from './resources/tenders';
import { AdminsPage } from './settings/admins-page';
import { SettingsPage } from './settings/settings-page';
import { StatementImportPage } from './statements/statement-import-page';

const RESOURCES: [name: ResourceName, list: ReactElement, page: ReactElement][] = [
  ['shipments', <ResourceList resource={shipments} />, <AdminShipmentPage />],
  ['offers', <OfferList />, <OfferPage />],
  ['order-offers', <OrderOfferList />, <OrderOfferPage />],
  ['proposals', <ProposalList />, <ProposalRedirect />],
  ['contracts', <ResourceList resource={contracts} />, <AdminContractPage />],
  ['contract-offers', <ContractOfferList />, <ContractOfferPage />],
  ['tenders', <ResourceList resource={tenders} />, <AdminTenderPage />],
  ['partners', <PartnerList />, <AccountPage side="carrier" />],
  ['company-papers', <PaperList />, <PaperPage />],
  ['admins', <AdminsPage />, <RecordPage resource={admins} />],
  ['clients', <ResourceList resource={clients} />, <AccountPage side="client" />],
  ['colleagues', <ResourceList resource={colleagues} />, <RecordPage resource={colleagues} />],
  ['drivers', <ResourceList resource={drivers} />, <DriverPage />],
  ['trucks', <ResourceList resource={trucks} />, <TruckPage />],
  ['top-ups', <TopUpList />, <TopUpPage />],
  ['statement-lines', <StatementLineList />, <RecordPage resource={statementLines} />],
  ['card-payments', <CardPaymentList />, <RecordPage resource={cardPayments} />],
  ['approvals', <ResourceList resource={approvals} />, <RecordPage resource={approvals} />],
  ['receipts', <ReceiptList />, <RecordPage resource={receipts} />],
  ['bills', <ResourceList resource={bills} />, <AdminBillPage />],
  ['invoices', <InvoiceList />, <InvoicePage />],
  ['payouts', <PayoutList />, <PayoutPage />],
  ['contact-messages', <ResourceList resource={contactMessages} />, <ContactMessagePage />],
  ['message-deliveries', <DeliveryList />, <RecordPage resource={messageDeliveries} />],
  ['audit', <ResourceList resource={audit} />, <RecordPage resource={audit} />],
];

/** Nothing of the console outlives the tab: lists keep their state in the address. */
const store = memoryStore();

function GoHome(): ReactNode {
  return <Navigate to="/admin/home" replace />;
}

export default function AdminArea(): ReactNode {
  const { language } = useLocale();
  const theme = useTheme();
  // The server words notifications in the language that asks for them.
  useEffect(() => () => void queryClient.invalidateQueries({ queryKey: [notifications.name] }), [language]);

  return (
    <Admin
      basename="/admin"
      disableTelemetry
      authProvider={authProvider}
      dataProvider={dataProvider}
      i18nProvider={I18N_PROVIDERS[language]}
      queryClient={queryClient}
      store={store}
      theme={theme}
      layout={ConsoleLayout}
      loading={Loading}
      dashboard={GoHome}
      catchAll={GoHome}
      loginPage={false}
      authCallbackPage={false}
      error={Crashed}
    >
      {RESOURCES.map(([name, list, page]) => (
        <Resource key={name} name={name} list={list}>
          <Route path=":id" element={page} />
        </Resource>
      ))}
      <CustomRoutes>
        <Route path="home" element={<Dashboard />} />
        <Route path="shipments/update/:id" element={<EditShipmentPage />} />
        <Route path="clients/:id/post" element={<PostForPage />} />
        <Route path="statement-lines/import" element={<StatementImportPage />} />
        <Route path="luban-credit" element={<BalanceList />} />
        <Route path="luban-credit/:id" element={<BalancePage />} />
        <Route path="notifications" element={<MyNotifications />} />
        <Route path="notifications/all" element={<NotificationList />} />
        <Route path="notifications/all/:id" element={<RecordPage resource={notifications} />} />
        <Route path="users/:id" element={<AccountRedirect />} />
        <Route path="others/:id" element={<OtherRedirect />} />
        <Route path="reports" element={<ReportsPage />} />
        <Route path="queues" element={<QueuesPage />} />
        <Route path="settings" element={<SettingsPage />} />
        <Route path="profile" element={<ProfilePage />} />
      </CustomRoutes>
    </Admin>
  );
}
