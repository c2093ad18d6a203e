import type { ComponentType } from 'react';
import { REACH_LABELS } from '../../features/accounts/auth/reach-labels/catalogue';
import type { Catalogue } from '../../shared/i18n/labels';
import { lazyLabelled } from '../../shared/i18n/lazy-labelled';
import { PAGE_LABELS } from './labels/catalogue';

/** Loaded on demand, with the labels of the pages, to keep the home pages light. */
export function lazyPage<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  ...catalogues: Catalogue[]
): ComponentType<Props> {
  return lazyLabelled(load, PAGE_LABELS, ...catalogues);
}

export const ContractListPage = lazyPage(() => import('./contract-list-page'));
export const NotificationsPage = lazyPage(() => import('./notifications-page'));
export const ContractPage = lazyPage(() => import('./contract-page'));
export const ShipmentPage = lazyPage(() => import('./shipment-page'));
export const EditShipmentPage = lazyPage(() => import('./edit-shipment-page'));
export const BillsPages = lazyPage(() => import('./bills-pages'));
export const ProfilePage = lazyPage(() => import('./profile-page'), REACH_LABELS);
export const TeamPage = lazyPage(() => import('./team-page'));
export const IntegrationsPage = lazyPage(() => import('./integrations-page'));
export const TenderListPage = lazyPage(() => import('./tender-list-page'));
export const TenderPage = lazyPage(() => import('./tender-page'));
export const ReportsPage = lazyPage(() => import('../../features/billing/reports/reports-page'));
export const TodayPage = lazyPage(() => import('./today-page'));
export const InboxPage = lazyPage(() => import('../../features/trust/messages/inbox-page'));
export const CardOutcome = lazyPage(() => import('../../features/billing/card-outcome'));
