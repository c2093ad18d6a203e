export const resources = {
  resources: {
    shipments: {
      title: 'Shipments',
      subtitle: 'Every load on the marketplace, from posting to payment.',
      search: 'Number, place, cargo or party',
    },
    offers: {
      title: 'Offers',
      subtitle: 'What carriers have bid for single loads.',
      search: 'Shipment number or carrier',
    },
    contracts: {
      title: 'Contracts',
      subtitle: 'Every long-term contract on the marketplace.',
      search: 'Number, title, place or party',
    },
    'contract-offers': {
      title: 'Contract offers',
      subtitle: 'What carriers have bid for long-term contracts.',
      search: 'Contract number or carrier',
    },
    partners: {
      title: 'Partners',
      subtitle: 'The carriers that bid for loads and contracts.',
      search: 'Name, e-mail or phone',
    },
    clients: {
      title: 'Clients',
      subtitle: 'The shippers that post loads and contracts.',
      search: 'Name, e-mail or phone',
    },
    drivers: {
      title: 'Drivers',
      subtitle: 'Every carrier’s drivers and their papers.',
      search: 'Name or phone',
    },
    trucks: {
      title: 'Trucks',
      subtitle: 'Every carrier’s trucks and their papers.',
      search: 'Plate or type',
    },
    balances: {
      title: 'Luban credit',
      subtitle: 'What each account has, owes and has earned.',
      search: 'Name, e-mail or phone',
    },
    notifications: {
      title: 'Notifications',
      subtitle: 'Everything that was sent, to anyone.',
      search: 'Reference or recipient',
    },
    'message-deliveries': {
      title: 'Delivery log',
      subtitle: 'What became of each e-mail, push, WhatsApp message and SMS in the last 90 days.',
      search: 'Phone, reference or account',
    },
    bills: {
      title: 'Bills',
      subtitle: 'One for each period of an account on monthly terms.',
      search: 'Number or account',
    },
    'top-ups': {
      title: 'Top-ups',
      subtitle: 'Transfers that clients have reported. Check each against the bank’s statement.',
      search: 'Bank reference or client',
    },
    colleagues: {
      title: 'Colleagues',
      subtitle: 'People who act for an account with a sign-in of their own.',
      search: 'Name or e-mail',
    },
    receipts: {
      title: 'Receipts',
      subtitle: 'Money that has reached the bank and been credited.',
      search: 'Bank reference or client',
    },
    payouts: {
      title: 'Payouts',
      subtitle: 'Earnings sent to carriers’ banks.',
      search: 'Number or carrier',
    },
    invoices: {
      title: 'Invoices',
      subtitle: 'Freight and commission invoices, and their credit notes.',
      search: 'Number, reference or party',
    },
    'contact-messages': {
      title: 'Messages',
      subtitle: 'What visitors have written through the contact form.',
      search: 'Name, e-mail or words',
    },
    audit: {
      title: 'Audit log',
      subtitle: 'Who did what, when and why.',
      search: 'Search the log',
    },
    'order-offers': {
      title: 'Offers without a truck',
      subtitle: 'What carriers have offered for orders, with trucks to be named later.',
      search: 'Shipment number or carrier',
    },
    proposals: {
      title: 'Changes and extras',
      subtitle: 'What clients and carriers have proposed to each other after booking.',
      search: 'Shipment number, client or carrier',
    },
    tenders: {
      title: 'Tenders',
      subtitle: 'Every tender over many lanes. Bids are sealed until its close.',
      search: 'Number, title, place or client',
    },
    admins: {
      title: 'Admins',
      subtitle: 'Your own staff, each with a duty.',
      search: 'Name or e-mail',
    },
    approvals: {
      title: 'Approvals',
      subtitle: 'Movements of money that one admin has asked a second to approve.',
      search: 'Reference or account',
    },
    'statement-lines': {
      title: 'Bank statement',
      subtitle: 'Money that has come into the bank. Only the waiting lines need you.',
      search: 'Reference, description or client',
    },
    'card-payments': {
      title: 'Card payments',
      subtitle: 'Top-ups through the gateway. They are credited by themselves.',
      search: 'Number or client',
    },
    'company-papers': {
      title: 'Company papers',
      subtitle: 'What carriers have uploaded to be verified, the oldest first.',
      search: 'Carrier',
    },
  },
};
