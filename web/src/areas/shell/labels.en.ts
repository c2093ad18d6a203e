export default {
  shell: {
    home: 'Home',
    integrations: 'Integrations',
    goHome: 'Go to home',
    homeSubtitle: {
      client: 'What needs your decision, and where your shipments stand.',
      carrier: 'What needs you now, and the loads open to offers.',
    },
    switchTo: {
      client: 'Switch to the client area',
      carrier: 'Switch to the carrier area',
    },
    openMenu: 'Open the menu',
    collapseMenu: 'Collapse the menu',
    expandMenu: 'Expand the menu',
    userMenu: 'Account menu: %{name}',
    carriers: 'My carriers',
    addresses: 'Saved addresses',
    bills: 'Bills',
    inbox: 'Inbox',
    loadBoard: 'Load board',
    emptyTrucks: 'Empty trucks',
    group: { fleet: 'Fleet', contracts: 'Long-term work', company: 'Company' },
    tenders: 'Tenders',
    reports: 'Reports',
  },
};
