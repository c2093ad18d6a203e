import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import NotificationsPage from '../../pages/notifications-page';
import type { Action } from '../actions/action';
import { ActionButtons } from '../actions/action-buttons';
import { broadcast, notify } from '../actions/messages';
import type { Label } from '../i18n/console-locale';
import { listPath, type ResourceName } from '../resources/resource';
import { type LinkTab, LinkTabs } from './link-tabs';

const MINE = '/admin/notifications';

function tab(name: ResourceName, label: Label = `admin.resources.${name}.title`): LinkTab {
  return { to: listPath(name), label };
}

const GROUPS: { tabs: LinkTab[]; actions?: Action<undefined>[] }[] = [
  {
    tabs: [
      tab('offers', 'admin.tabs.shipmentOffers'),
      tab('order-offers', 'admin.tabs.orderOffers'),
      tab('contract-offers', 'admin.tabs.contractOffers'),
      tab('proposals'),
    ],
  },
  { tabs: [tab('partners'), tab('company-papers')] },
  { tabs: [tab('top-ups'), tab('statement-lines'), tab('card-payments')] },
  {
    tabs: [
      { to: MINE, label: 'admin.tabs.mine' },
      tab('notifications', 'admin.tabs.everybody'),
      tab('message-deliveries'),
    ],
    actions: [notify, broadcast],
  },
];

/** The lists that share an entry of the menu with the one at `path`, if any do. */
export function ListTabs({ path }: { path: string }): ReactNode {
  const isCurrent = ({ to }: LinkTab): boolean => to === path;
  const group = GROUPS.find(({ tabs }) => tabs.some(isCurrent));
  if (!group) return null;
  return (
    <Stack
      direction="row"
      spacing={2}
      sx={{ flexWrap: 'wrap', alignItems: 'center', '& > :first-of-type': { flexGrow: 1 } }}
    >
      <LinkTabs tabs={group.tabs} current={group.tabs.findIndex(isCurrent)} />
      <ActionButtons actions={group.actions} />
    </Stack>
  );
}

export function MyNotifications(): ReactNode {
  return (
    <>
      <ListTabs path={MINE} />
      <NotificationsPage />
    </>
  );
}
