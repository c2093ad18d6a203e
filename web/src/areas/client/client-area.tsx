import AddIcon from '@mui/icons-material/AddBoxOutlined';
import ContractIcon from '@mui/icons-material/DescriptionOutlined';
import TruckIcon from '@mui/icons-material/LocalShippingOutlined';
import PlaceIcon from '@mui/icons-material/PlaceOutlined';
import BillIcon from '@mui/icons-material/ReceiptLongOutlined';
import TenderIcon from '@mui/icons-material/GavelOutlined';
import CarrierIcon from '@mui/icons-material/HandshakeOutlined';
import RouteIcon from '@mui/icons-material/RouteOutlined';
import TodayIcon from '@mui/icons-material/TodayOutlined';
import HomeIcon from '@mui/icons-material/SpaceDashboardOutlined';
import type { ReactNode } from 'react';
import { Route } from 'react-router';
import { TodaySummary } from '../../features/freight/control-room/today-summary';
import { PostShipmentButton } from '../../features/freight/shipments/post-shipment-button';
import { ShipmentList } from '../../features/freight/shipments/shipment-list';
import { useLocale } from '../../shared/i18n/locale';
import { DutyRoutes } from '../../shared/routing/duty';
import { PageHeader } from '../../shared/ui/heading';
import { BillsPages, ContractListPage, EditShipmentPage, lazyPage } from '../pages/lazy-pages';
import { WaitingForYou } from '../pages/waiting-for-you';
import { AreaShell, type Menu } from '../shell/area-shell';

const AddShipmentPage = lazyPage(() => import('./add-shipment-page'));
const AddressesPage = lazyPage(() => import('./addresses-page'));
const CarriersPage = lazyPage(() => import('./carriers-page'));
const EmptyTrucksPage = lazyPage(() => import('./empty-trucks-page'));
const TenderFormPage = lazyPage(() => import('./tender-form-page'));
const ImportPage = lazyPage(() => import('../../features/integrations/imports/import-page'));
const ContractLoadPage = lazyPage(() => import('./contract-load-page'));

const MENU: Menu = {
  daily: [
    { path: 'home', label: 'shell.home', Icon: HomeIcon },
    { path: 'today', label: 'today.title', Icon: TodayIcon },
    { path: 'my-shipments', label: 'shipments.title.client', Icon: RouteIcon },
    { path: 'shipments/add', label: 'shipments.post', Icon: AddIcon, duty: 'operations' },
    { path: 'empty-trucks', label: 'shell.emptyTrucks', Icon: TruckIcon },
  ],
  contracts: [
    { path: 'contracts', label: 'contracts.title.client', Icon: ContractIcon },
    { path: 'tenders', label: 'shell.tenders', Icon: TenderIcon },
    { path: 'carriers', label: 'shell.carriers', Icon: CarrierIcon },
  ],
  company: [
    { path: 'addresses', label: 'shell.addresses', Icon: PlaceIcon, duty: 'operations' },
    { path: 'bills', label: 'shell.bills', Icon: BillIcon },
  ],
};

function ClientHome(): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <PageHeader
        title={t('shell.home')}
        subtitle={t('shell.homeSubtitle.client')}
        action={<PostShipmentButton variant="contained" size="large" sx={{ flexGrow: { xs: 1, sm: 0 } }} />}
      />
      <TodaySummary side="client" />
      <WaitingForYou side="client" />
      <ShipmentList source="client" />
    </>
  );
}

export default function ClientArea(): ReactNode {
  return (
    <AreaShell side="client" menu={MENU}>
      <Route path="home" element={<ClientHome />} />
      <Route path="shipments" element={<ClientHome />} />
      <Route path="my-shipments" element={<ShipmentList source="client" isPage />} />
      <Route element={<DutyRoutes duty="operations" />}>
        <Route path="shipments/add" element={<AddShipmentPage />} />
        <Route path="shipments/update/:id" element={<EditShipmentPage />} />
        <Route path="shipments/import" element={<ImportPage kind="shipments" />} />
        <Route path="addresses" element={<AddressesPage />} />
        <Route path="tenders/add" element={<TenderFormPage />} />
        <Route path="tenders/update/:id" element={<TenderFormPage />} />
      </Route>
      <Route path="empty-trucks" element={<EmptyTrucksPage />} />
      <Route path="carriers" element={<CarriersPage />} />
      <Route path="contracts" element={<ContractListPage source="client" />} />
      <Route path="contracts/:id/call-off" element={<ContractLoadPage action="call_off" />} />
      <Route path="contracts/:id/schedules/add" element={<ContractLoadPage action="schedule" />} />
      <Route path="contracts/:id/schedules/:scheduleId" element={<ContractLoadPage action="schedule" />} />
      <Route path="bills/*" element={<BillsPages side="client" />} />
    </AreaShell>
  );
}
