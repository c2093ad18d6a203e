import PayoutIcon from '@mui/icons-material/AccountBalanceOutlined';
import CreditIcon from '@mui/icons-material/AccountBalanceWalletOutlined';
import TopUpIcon from '@mui/icons-material/AddCardOutlined';
import AdminIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import ReportIcon from '@mui/icons-material/AssessmentOutlined';
import DriverIcon from '@mui/icons-material/BadgeOutlined';
import ClientIcon from '@mui/icons-material/BusinessOutlined';
import ContractIcon from '@mui/icons-material/DescriptionOutlined';
import PartnerIcon from '@mui/icons-material/HandshakeOutlined';
import AuditIcon from '@mui/icons-material/HistoryOutlined';
import ApprovalIcon from '@mui/icons-material/HowToRegOutlined';
import ShipmentIcon from '@mui/icons-material/Inventory2Outlined';
import OfferIcon from '@mui/icons-material/LocalOfferOutlined';
import TruckIcon from '@mui/icons-material/LocalShippingOutlined';
import MailIcon from '@mui/icons-material/MailOutlined';
import QueueIcon from '@mui/icons-material/MonitorHeartOutlined';
import BellIcon from '@mui/icons-material/NotificationsNoneOutlined';
import ReceiptIcon from '@mui/icons-material/PaymentsOutlined';
import BillIcon from '@mui/icons-material/ReceiptLongOutlined';
import InvoiceIcon from '@mui/icons-material/RequestQuoteOutlined';
import SettingsIcon from '@mui/icons-material/SettingsOutlined';
import TenderIcon from '@mui/icons-material/GavelOutlined';
import HomeIcon from '@mui/icons-material/SpaceDashboardOutlined';
import type { PropsWithChildren, ReactNode } from 'react';
import { useResourceDefinitions } from 'react-admin';
import { useRates } from '../../features/ledger/credit-queries';
import { useVisit } from '../../shared/routing/visit';
import { AreaFrame } from '../shell/area-frame';
import type { NavItem } from '../shell/sidebar';
import { type Label, useConsoleLocale } from './i18n/console-locale';
import { SecondFactorGate } from './second-factor-gate';

const NAVIGATION: { title?: Label; items: NavItem<Label>[] }[] = [
  {
    items: [
      { path: 'home', label: 'admin.dashboard.title', Icon: HomeIcon },
      { path: 'shipments', label: 'admin.resources.shipments.title', Icon: ShipmentIcon },
      { path: 'offers', label: 'admin.resources.offers.title', Icon: OfferIcon },
      { path: 'contracts', label: 'admin.resources.contracts.title', Icon: ContractIcon },
      { path: 'tenders', label: 'admin.resources.tenders.title', Icon: TenderIcon },
      {
        path: 'partners',
        covers: ['company-papers'],
        label: 'admin.resources.partners.title',
        Icon: PartnerIcon,
      },
      { path: 'clients', label: 'admin.resources.clients.title', Icon: ClientIcon },
      { path: 'drivers', label: 'admin.resources.drivers.title', Icon: DriverIcon },
      { path: 'trucks', label: 'admin.resources.trucks.title', Icon: TruckIcon },
      { path: 'notifications', label: 'notifications.title', Icon: BellIcon },
    ],
  },
  {
    title: 'admin.nav.finance',
    items: [
      { path: 'luban-credit', label: 'admin.resources.balances.title', Icon: CreditIcon },
      {
        path: 'top-ups',
        covers: ['statement-lines', 'card-payments'],
        label: 'admin.resources.top-ups.title',
        Icon: TopUpIcon,
      },
      { path: 'receipts', label: 'admin.resources.receipts.title', Icon: ReceiptIcon },
      { path: 'bills', label: 'admin.resources.bills.title', Icon: BillIcon },
      { path: 'invoices', label: 'admin.resources.invoices.title', Icon: InvoiceIcon },
      { path: 'payouts', label: 'admin.resources.payouts.title', Icon: PayoutIcon },
      { path: 'approvals', label: 'admin.resources.approvals.title', Icon: ApprovalIcon },
      { path: 'reports', label: 'admin.reports.title', Icon: ReportIcon },
    ],
  },
  {
    title: 'admin.nav.operations',
    items: [
      { path: 'contact-messages', label: 'admin.resources.contact-messages.title', Icon: MailIcon },
      { path: 'audit', label: 'admin.resources.audit.title', Icon: AuditIcon },
      { path: 'queues', label: 'admin.queues.title', Icon: QueueIcon },
      { path: 'admins', label: 'admin.resources.admins.title', Icon: AdminIcon },
      { path: 'settings', label: 'admin.settings.title', Icon: SettingsIcon },
    ],
  },
];

export function ConsoleLayout({ children }: PropsWithChildren): ReactNode {
  const { t } = useConsoleLocale();
  const { hasSecondFactor } = useVisit().user;
  // react-admin registers the resources only after its first render.
  const hasResources = Object.keys(useResourceDefinitions()).length > 0;
  if (useRates().data?.adminsNeedSecondFactor && !hasSecondFactor) return <SecondFactorGate />;
  const navigation = NAVIGATION.map(({ title, items }) => ({
    title: title && t(title),
    items: items.map((item) => ({ ...item, label: t(item.label) })),
  }));
  return <AreaFrame navigation={navigation}>{hasResources && children}</AreaFrame>;
}
