/**
 * The subjects of the codebase, each with its modules in the API. Every layer has one folder for a subject, and
 * imports run one way through this order: a subject, or a module, may use only those before it. ESLint reads it.
 */
export const SUBJECTS = {
  core: [
    'catalogues',
    'files',
    'users',
    'timeline',
    'settings',
    'channels',
    'notifications',
    'live',
    'network',
    'offers',
  ],
  ledger: [],
  fleet: ['bookings', 'drivers', 'trucks'],
  accounts: ['auth', 'profile', 'teams', 'api-keys'],
  contracts: ['contracts', 'monthly-fees', 'contract-offers', 'tenders'],
  freight: [
    'addresses',
    'lane-alerts',
    'shipments',
    'shipment-offers',
    'trips',
    'orders',
    'load-documents',
    'questions',
    'call-offs',
    'proposals',
    'waiting',
    'evidence',
    'posting',
    'price-guide',
  ],
  trust: ['ratings', 'messages'],
  billing: ['top-ups', 'invoices', 'bills', 'payouts', 'reports', 'account-reports'],
  integrations: ['imports', 'webhooks'],
  'back-office': ['public-site', 'reminders', 'privacy', 'audit', 'console', 'dashboard', 'queues'],
};

/** The same for the web's features. A subject that is one feature has no folders to put in order. */
export const WEB_FEATURES = {
  core: ['notifications', 'live', 'sheets', 'network', 'offers'],
  accounts: ['auth', 'profile', 'reach', 'teams', 'api-keys'],
  contracts: ['contracts', 'contract-offers', 'running-contracts', 'tenders'],
  freight: [
    'map',
    'addresses',
    'lane-alerts',
    'price-guide',
    'shipments',
    'shipment-offers',
    'call-offs',
    'schedules',
    'trips',
    'orders',
    'load-documents',
    'questions',
    'proposals',
    'tracking',
  ],
  trust: ['ratings', 'messages'],
  integrations: ['imports', 'webhooks'],
};
