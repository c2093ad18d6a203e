export const common = {
  yes: 'Yes',
  no: 'No',
  nav: {
    finance: 'Finance',
    operations: 'Operations',
  },
  list: {
    empty: 'Nothing here yet',
    export: 'Export',
    xlsx: 'Excel workbook (XLSX)',
    csv: 'Plain table (CSV)',
    linked: 'the one you came from',
    badAddress: 'This address asks for a filter or an order that does not exist',
  },
  bulk: {
    hasFee: 'Cancelling it has a fee. Open it to decide the amount.',
  },
  record: {
    missing: 'This record was not found',
    related: 'Related records',
    openList: 'Search, filter or export these',
    open: 'Open',
    openAccount: 'Open the account’s page',
    as: {
      client: 'See this account as a client',
      carrier: 'See this account as a carrier',
    },
  },
  unit: {
    percent: '%',
    hours: 'hours',
    days: 'days',
  },
};
