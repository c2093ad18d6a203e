import { lazyWithLabels } from '../../shared/i18n/lazy-with-labels';

// Loaded on demand, to keep the home pages light.
export const ContractListPage = lazyWithLabels(() => import('./contract-list-page'));
export const NotificationsPage = lazyWithLabels(() => import('./notifications-page'));
export const ContractPage = lazyWithLabels(() => import('./contract-page'));
export const ShipmentPage = lazyWithLabels(() => import('./shipment-page'));
export const EditShipmentPage = lazyWithLabels(() => import('./edit-shipment-page'));
export const BillsPages = lazyWithLabels(() => import('./bills-pages'));
export const ProfilePage = lazyWithLabels(() => import('./profile-page'));
