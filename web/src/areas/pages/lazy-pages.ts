import { lazy } from 'react';
import { REACH_LABELS } from '../../features/accounts/auth/reach-labels/catalogue';
import { lazyLabelled } from '../../shared/i18n/lazy-labelled';
import { BUYING_LABELS } from './labels/catalogue';

// Loaded on demand, to keep the home pages light.
export const ContractListPage = lazy(() => import('./contract-list-page'));
export const NotificationsPage = lazy(() => import('./notifications-page'));
export const ContractPage = lazy(() => import('./contract-page'));
export const ShipmentPage = lazy(() => import('./shipment-page'));
export const EditShipmentPage = lazy(() => import('./edit-shipment-page'));
export const BillsPages = lazy(() => import('./bills-pages'));
export const ProfilePage = lazyLabelled(() => import('./profile-page'), REACH_LABELS);
export const TeamPage = lazy(() => import('./team-page'));
export const IntegrationsPage = lazy(() => import('./integrations-page'));
export const TenderListPage = lazyLabelled(() => import('./tender-list-page'), BUYING_LABELS);
export const TenderPage = lazyLabelled(() => import('./tender-page'), BUYING_LABELS);
export const ReportsPage = lazyLabelled(
  () => import('../../features/billing/reports/reports-page'),
  BUYING_LABELS,
);
