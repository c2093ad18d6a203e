import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { ListBase, useListContext } from 'react-admin';
import { PageHeader } from '../../../shared/ui/heading';
import { isMyWork } from '../data/auth-provider';
import { useConsoleLocale } from '../i18n/console-locale';
import { listPath, NEWEST_FIRST, useResource } from '../resources/resource';
import { BulkActions } from './bulk-actions';
import { ExportMenu } from './export-menu';
import { ListFilters } from './filter-bar';
import { ListTabs } from './list-tabs';
import { ResourceTable } from './resource-table';

function ListHeader(): ReactNode {
  const { t } = useConsoleLocale();
  const { name, listButtons } = useResource();
  const list = useListContext();
  const { field, order } = list.sort;
  const query = { filter: JSON.stringify(list.filterValues), sort: JSON.stringify([field, order]) };
  return (
    <PageHeader
      title={t(`admin.resources.${name}.title`)}
      subtitle={t(`admin.resources.${name}.subtitle`)}
      total={list.error ? undefined : list.total}
      action={
        <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
          {listButtons}
          <ExportMenu path={`${name}/export`} query={query} fileName={name} />
        </Stack>
      }
    />
  );
}

/** Its search, filters, order and page live in the address, and nowhere else. */
export function ResourceList(): ReactNode {
  const { t } = useConsoleLocale();
  const { name, sort = NEWEST_FIRST, filters, actions = [], listed, listFooter } = useResource();
  const bulkActions = actions.filter(({ BulkDialog }) => BulkDialog);
  return (
    <ListBase
      key={name}
      sort={sort}
      perPage={25}
      storeKey={false}
      queryOptions={listed && { meta: { fields: listed.join() } }}
    >
      <ListTabs path={listPath(name)} />
      <ListHeader />
      <ListFilters label={t(`admin.resources.${name}.search`)} filters={filters} />
      <div>
        <ResourceTable hasFilters isSelectable={bulkActions.some((action) => isMyWork(action.name))} />
        <BulkActions actions={bulkActions} />
      </div>
      {listFooter}
    </ListBase>
  );
}
