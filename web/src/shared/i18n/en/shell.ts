export const shell = {
  home: 'Home',
  bills: 'Bills',
  addresses: 'Saved addresses',
  laneAlerts: 'Lane alerts',
  team: 'Team',
  integrations: 'Integrations',
  goHome: 'Go to home',
  homeSubtitle: {
    client: 'What needs your decision, and where your shipments stand.',
    carrier: 'What needs you now, and the loads open to offers.',
  },
  area: {
    client: 'Client area',
    carrier: 'Carrier area',
    admin: 'Administration',
  },
  switchTo: {
    client: 'Switch to the client area',
    carrier: 'Switch to the carrier area',
  },
  sheets: {
    import: 'Import',
    export: 'Export',
    xlsx: 'Excel file (XLSX)',
    csv: 'CSV file',
  },
  skipToContent: 'Skip to content',
  menu: 'Main menu',
  openMenu: 'Open the menu',
  collapseMenu: 'Collapse the menu',
  expandMenu: 'Expand the menu',
  userMenu: 'Account menu: %{name}',
};
