import AlertIcon from '@mui/icons-material/AddAlertOutlined';
import DriverIcon from '@mui/icons-material/BadgeOutlined';
import WeekIcon from '@mui/icons-material/DateRangeOutlined';
import ContractIcon from '@mui/icons-material/DescriptionOutlined';
import CallOffIcon from '@mui/icons-material/FactCheckOutlined';
import OfferIcon from '@mui/icons-material/LocalOfferOutlined';
import TruckIcon from '@mui/icons-material/LocalShippingOutlined';
import BrowseIcon from '@mui/icons-material/ManageSearchOutlined';
import BillIcon from '@mui/icons-material/ReceiptLongOutlined';
import RouteIcon from '@mui/icons-material/RouteOutlined';
import TenderIcon from '@mui/icons-material/GavelOutlined';
import HomeIcon from '@mui/icons-material/SpaceDashboardOutlined';
import { lazy, type ReactNode } from 'react';
import { Route } from 'react-router';
import { ShipmentList } from '../../features/freight/shipments/shipment-list';
import { DutyRoutes } from '../../shared/routing/duty';
import { BillsPages, ContractListPage, ShipmentPage } from '../pages/lazy-pages';
import { AreaShell } from '../shell/area-shell';
import type { NavItem } from '../shell/sidebar';
import { CarrierHome } from './carrier-home';

const CallOffsPage = lazy(() => import('./call-offs-page'));
const DriversPage = lazy(() => import('./drivers-page'));
const ImportPage = lazy(() => import('../../features/integrations/imports/import-page'));
const LaneAlertsPage = lazy(() => import('./lane-alerts-page'));
const MyOffersPage = lazy(() => import('./my-offers-page'));
const TrucksPage = lazy(() => import('./trucks-page'));
const WeekBoardPage = lazy(() => import('./week-board-page'));

const NAVIGATION: NavItem[] = [
  { path: 'home', label: 'shell.home', Icon: HomeIcon },
  { path: 'offers', label: 'shipmentOffers.mine', Icon: OfferIcon },
  { path: 'shipments', label: 'shipments.title.carrier', Icon: RouteIcon },
  { path: 'contracts', label: 'contracts.title.available', Icon: BrowseIcon },
  { path: 'my-contracts', label: 'contracts.title.carrier', Icon: ContractIcon },
  { path: 'tenders', label: 'shell.tenders', Icon: TenderIcon },
  { path: 'call-offs', label: 'callOffs.dispatch.title', Icon: CallOffIcon, duty: 'operations' },
  { path: 'lane-alerts', label: 'laneAlerts.title', Icon: AlertIcon },
  { path: 'week-board', label: 'fleet.board.title', Icon: WeekIcon },
  { path: 'trucks', label: 'fleet.truck.title', Icon: TruckIcon },
  { path: 'drivers', label: 'fleet.driver.title', Icon: DriverIcon },
  { path: 'bills', label: 'bills.title', Icon: BillIcon },
];

export default function CarrierArea(): ReactNode {
  // The keys keep one list from showing the other's cards while it loads.
  return (
    <AreaShell navigation={NAVIGATION}>
      <Route path="home" element={<CarrierHome />} />
      <Route path="new-requests" element={<CarrierHome />} />
      <Route path="new-requests/:id" element={<ShipmentPage />} />
      <Route path="offers" element={<MyOffersPage />} />
      <Route path="shipments" element={<ShipmentList source="carrier" />} />
      <Route path="contracts" element={<ContractListPage key="available" source="available" />} />
      <Route path="my-contracts" element={<ContractListPage key="mine" source="carrier" />} />
      <Route element={<DutyRoutes duty="operations" />}>
        <Route path="call-offs" element={<CallOffsPage />} />
        <Route path="trucks/import" element={<ImportPage key="trucks" kind="trucks" />} />
        <Route path="drivers/import" element={<ImportPage key="drivers" kind="drivers" />} />
      </Route>
      <Route path="lane-alerts" element={<LaneAlertsPage />} />
      <Route path="week-board" element={<WeekBoardPage />} />
      <Route path="trucks" element={<TrucksPage />} />
      <Route path="partners" element={<TrucksPage />} />
      <Route path="drivers" element={<DriversPage />} />
      <Route path="bills/*" element={<BillsPages side="carrier" />} />
    </AreaShell>
  );
}
