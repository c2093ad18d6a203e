import BoardIcon from '@mui/icons-material/TravelExploreOutlined';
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
import TodayIcon from '@mui/icons-material/TodayOutlined';
import HomeIcon from '@mui/icons-material/SpaceDashboardOutlined';
import type { ReactNode } from 'react';
import { Route } from 'react-router';
import { ShipmentList } from '../../features/freight/shipments/shipment-list';
import { DutyRoutes } from '../../shared/routing/duty';
import { BillsPages, ContractListPage, ShipmentPage, lazyPage } from '../pages/lazy-pages';
import { AreaShell, type Menu } from '../shell/area-shell';
import { CarrierHome } from './carrier-home';

const CallOffsPage = lazyPage(() => import('./call-offs-page'));
const DriversPage = lazyPage(() => import('./drivers-page'));
const ImportPage = lazyPage(() => import('../../features/integrations/imports/import-page'));
const LaneAlertsPage = lazyPage(() => import('./lane-alerts-page'));
const LoadBoardPage = lazyPage(() => import('./load-board-page'));
const EmptyTrucksPage = lazyPage(() => import('./empty-trucks-page'));
const MyOffersPage = lazyPage(() => import('./my-offers-page'));
const TrucksPage = lazyPage(() => import('./trucks-page'));
const WeekBoardPage = lazyPage(() => import('./week-board-page'));

const MENU: Menu = {
  daily: [
    { path: 'home', label: 'shell.home', Icon: HomeIcon },
    { path: 'today', label: 'today.title', Icon: TodayIcon },
    {
      path: 'load-board',
      covers: ['empty-trucks', 'lane-alerts'],
      label: 'shell.loadBoard',
      Icon: BoardIcon,
    },
    { path: 'offers', label: 'shipmentOffers.mine', Icon: OfferIcon },
    { path: 'shipments', label: 'shipments.title.carrier', Icon: RouteIcon },
    { path: 'call-offs', label: 'callOffs.dispatch.title', Icon: CallOffIcon, duty: 'operations' },
  ],
  fleet: [
    { path: 'week-board', label: 'fleet.board.title', Icon: WeekIcon },
    { path: 'trucks', label: 'fleet.truck.title', Icon: TruckIcon },
    { path: 'drivers', label: 'fleet.driver.title', Icon: DriverIcon },
  ],
  contracts: [
    { path: 'contracts', label: 'contracts.title.available', Icon: BrowseIcon },
    { path: 'my-contracts', label: 'contracts.title.carrier', Icon: ContractIcon },
    { path: 'tenders', label: 'shell.tenders', Icon: TenderIcon },
  ],
  company: [{ path: 'bills', label: 'shell.bills', Icon: BillIcon }],
};

export default function CarrierArea(): ReactNode {
  // The keys keep one list from showing the other's cards while it loads.
  return (
    <AreaShell side="carrier" menu={MENU}>
      <Route path="home" element={<CarrierHome />} />
      <Route path="new-requests" element={<CarrierHome />} />
      <Route path="new-requests/:id" element={<ShipmentPage />} />
      <Route path="offers" element={<MyOffersPage />} />
      <Route path="shipments" element={<ShipmentList source="carrier" isPage />} />
      <Route path="contracts" element={<ContractListPage key="available" source="available" />} />
      <Route path="my-contracts" element={<ContractListPage key="mine" source="carrier" />} />
      <Route element={<DutyRoutes duty="operations" />}>
        <Route path="call-offs" element={<CallOffsPage />} />
        <Route path="trucks/import" element={<ImportPage key="trucks" kind="trucks" />} />
        <Route path="drivers/import" element={<ImportPage key="drivers" kind="drivers" />} />
      </Route>
      <Route path="load-board" element={<LoadBoardPage />} />
      <Route path="empty-trucks" element={<EmptyTrucksPage />} />
      <Route path="lane-alerts" element={<LaneAlertsPage />} />
      <Route path="week-board" element={<WeekBoardPage />} />
      <Route path="trucks" element={<TrucksPage />} />
      <Route path="partners" element={<TrucksPage />} />
      <Route path="drivers" element={<DriversPage />} />
      <Route path="bills/*" element={<BillsPages side="carrier" />} />
    </AreaShell>
  );
}
