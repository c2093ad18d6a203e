import type { Language } from '@domain/core/language';
import type { Area, Role } from '@domain/core/roles';
import { EVERY_LABEL } from '../../src/app/labels/every-label';
import { ar as consoleAr } from '../../src/areas/admin/i18n/ar';
import type { Label } from '../../src/areas/admin/i18n/console-locale';
import { en as consoleEn } from '../../src/areas/admin/i18n/en';
import { formatDate } from '../../src/shared/format/dates';
import { translatorOf } from '../../src/shared/i18n/translator';
import type { Scene } from './scene';

/** An address, the heading that it must lead to, and where it ends if that is elsewhere. */
export type Route = [path: string, heading: string, endsAt?: string];
type Part = Area | 'public';

const CONSOLE_LABELS = { en: { admin: consoleEn }, ar: { admin: consoleAr } };
const DESTINATION = { en: 'Salalah', ar: 'صلالة' };
const NO_RECORD = '0'.repeat(24);

/** The first is the home. Written out here, so that a mistake in the product's own table cannot pass. */
const PARTS_OF: Partial<Record<Role, Part[]>> = {
  client: ['client'],
  carrier: ['carrier'],
  hybrid: ['carrier', 'client'],
  admin: ['admin'],
};

function routesByPart(scene: Scene, language: Language): Record<Part, Route[]> {
  const { session, tripId, loadId, contractId, offerId, bill } = scene;
  const t: (label: Label) => string = translatorOf(language, [
    ...EVERY_LABEL[language],
    CONSOLE_LABELS[language],
  ]);
  const lane = DESTINATION[language];
  const billHeading = bill ? formatDate(bill.startDate, language) : t('bills.missing');

  const inEvery = (area: Area): Route[] => [
    [`/${area}/shipments/${tripId}`, lane],
    [`/${area}/contracts/${contractId}`, t('contracts.untitled')],
    [`/${area}/bills/${bill?._id ?? NO_RECORD}`, billHeading],
    [`/${area}/notifications`, t('notifications.title')],
    [`/${area}/profile`, t('account.profile')],
  ];
  const onEitherSide = (side: Area): Route[] => [
    [`/${side}/home`, t('shell.home')],
    ...inEvery(side),
    [`/${side}/today`, t('today.title')],
    [`/${side}/inbox`, t('shell.inbox')],
    [`/${side}/bills`, t('bills.title')],
    [`/${side}/tenders`, t('shell.tenders')],
    [`/${side}/reports`, t('shell.reports')],
    [`/${side}/team`, t('team.title')],
    [`/${side}/integrations`, t('shell.integrations')],
    [`/${side}/offers/${offerId}`, t('contracts.untitled'), `/${side}/contracts/${contractId}`],
    session?.isContracted
      ? [`/${side}/bills/history`, t('bills.history')]
      : [`/${side}/bills/history`, t('bills.title'), `/${side}/bills`],
    [`/${side}/others/${NO_RECORD}`, t('notifications.title'), `/${side}/notifications`],
  ];
  const consoleLists = [
    'shipments',
    'offers',
    'order-offers',
    'contracts',
    'tenders',
    'partners',
    'clients',
    'drivers',
    'trucks',
    'bills',
    'admins',
    'statement-lines',
  ] as const;

  return {
    public: [
      ['/', t('landing.headline')],
      ['/reset-password/token', t('auth.resetTitle')],
      ['/terms-and-conditions', t('common.legal.terms')],
      ['/reset-password/any/token', t('auth.resetTitle')],
      ['/privacy-policy', t('common.legal.privacy')],
      ['/new-password/token', t('auth.resetTitle')],
    ],
    client: [
      ...onEitherSide('client'),
      ['/client/shipments', t('shell.home')],
      ['/client/my-shipments', t('shipments.title.client')],
      ['/client/shipments/add', t('shipments.post')],
      [`/client/shipments/update/${loadId}`, t('shipments.form.editTitle')],
      ['/client/carriers', t('network.title')],
      ['/client/empty-trucks', t('shell.emptyTrucks')],
      ['/client/tenders/add', t('tenders.add')],
      ['/client/addresses', t('addresses.title')],
      ['/client/shipments/import', t('imports.shipments.title')],
      ['/client/contracts', t('contracts.title.client')],
    ],
    carrier: [
      ...onEitherSide('carrier'),
      ['/carrier/new-requests', t('shell.home')],
      [`/carrier/new-requests/${loadId}`, lane],
      ['/carrier/offers', t('shipmentOffers.mine')],
      ['/carrier/my-contracts', t('contracts.title.carrier')],
      ['/carrier/shipments', t('shipments.title.carrier')],
      ['/carrier/contracts', t('contracts.title.available')],
      ['/carrier/call-offs', t('callOffs.dispatch.title')],
      ['/carrier/trucks', t('fleet.truck.title')],
      ['/carrier/drivers', t('fleet.driver.title')],
      ['/carrier/trucks/import', t('imports.trucks.title')],
      ['/carrier/lane-alerts', t('laneAlerts.title')],
      ['/carrier/load-board', t('shell.loadBoard')],
      ['/carrier/empty-trucks', t('shell.emptyTrucks')],
      ['/carrier/partners', t('fleet.truck.title')],
    ],
    admin: [
      ['/admin/home', t('admin.dashboard.title')],
      ...inEvery('admin'),
      ...consoleLists.map((name): Route => [`/admin/${name}`, t(`admin.resources.${name}.title`)]),
      ['/admin/message-deliveries', t('admin.resources.message-deliveries.title')],
      ['/admin/luban-credit', t('admin.resources.balances.title')],
      ['/admin/reports', t('admin.reports.title')],
      ['/admin/queues', t('admin.queues.title')],
      ['/admin/settings', t('admin.settings.title')],
    ],
  };
}

/** Every route as one person meets it: their own pages, and all the others, which lead home. A letter's link says who is signed in. */
export function routesOf(scene: Scene, language: Language): { own: Route[]; others: Route[] } {
  const routes = routesByPart(scene, language);
  const parts = (scene.session && PARTS_OF[scene.session.role]) ?? ['public'];
  const own = parts.flatMap((part) => routes[part]);
  const [home, heading] = own[0] ?? ['', ''];
  const foreign = Object.values(routes)
    .flat()
    .filter((route) => !own.includes(route));
  const signedIn = translatorOf(language, EVERY_LABEL[language])('auth.signedIn.title');
  return {
    own,
    others: [...foreign.map(([path]) => path), '/no/such/page'].map((path) =>
      path.endsWith('/token') ? [path, signedIn] : [path, heading, home],
    ),
  };
}
