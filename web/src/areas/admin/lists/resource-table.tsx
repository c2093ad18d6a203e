import { Button, Card } from '@mui/material';
import type { ReactNode } from 'react';
import { DataTable, useListContext } from 'react-admin';
import { Link } from 'react-router';
import { describeError, hasStatus } from '../../../shared/api/api-error';
import { TABLE } from '../../../shared/theme/table-style';
import { EmptyState } from '../../../shared/ui/empty-state';
import { LoadFailure } from '../../../shared/ui/load-failure';
import { Loading } from '../../../shared/ui/loading';
import { useConsoleLocale } from '../i18n/console-locale';
import { RecordLink } from '../records/values';
import { type Field, listPath, recordPath, type Row, useResource } from '../resources/resource';
import { NamedRows } from './named-rows';
import { Pager } from './pager';

interface ResourceTableProps {
  /** Whether the person sets the filters, and so can clear them. */
  hasFilters?: boolean;
  isSelectable?: boolean;
}

/** The rows of the list above it, or why there are none. */
export function ResourceTable({ hasFilters = false, isSelectable = false }: ResourceTableProps): ReactNode {
  const locale = useConsoleLocale();
  const { t } = locale;
  const list = useListContext<Row>();
  const { name, Icon, title, columns } = useResource();

  // The address was edited into something that the server refuses, and no retry would mend that.
  if (hasStatus(list.error, 400)) {
    const reset = (
      <Button component={Link} to={listPath(name, {})}>
        {t('common.clearFilters')}
      </Button>
    );
    return (
      <EmptyState
        icon={<Icon />}
        title={t('admin.list.badAddress')}
        hint={describeError(t, list.error)}
        action={reset}
      />
    );
  }
  if (list.error)
    return <LoadFailure reason={describeError(t, list.error)} onRetry={() => void list.refetch()} />;
  if (!list.data) return <Loading />;
  if (list.data.length === 0) {
    const isFiltered = hasFilters && Object.keys(list.filterValues as object).length > 0;
    return (
      <EmptyState
        icon={<Icon />}
        title={t(isFiltered ? 'common.picker.noMatch' : 'admin.list.empty')}
        action={isFiltered && <Button onClick={() => list.setFilters({})}>{t('common.clearFilters')}</Button>}
      />
    );
  }

  const link: Field<Row> = {
    ...title,
    show: (row) => <RecordLink to={name} id={row.id} text={title.show(row, locale)} />,
  };
  return (
    <Card>
      <DataTable<Row>
        aria-label={t(`admin.resources.${name}.title`)}
        rowClick={(id) => recordPath(name, String(id))}
        body={NamedRows}
        bulkActionButtons={isSelectable}
        bulkActionsToolbar={false}
        sx={{ ...TABLE, '.RaDataTable-tableWrapper': { overflowX: 'auto' } }}
      >
        {[link, ...columns].map(({ label, show, sort, isNumber }) => (
          <DataTable.Col<Row>
            key={label}
            label={t(label)}
            source={sort}
            align={isNumber ? 'right' : undefined}
            render={(row) => show(row, locale)}
          />
        ))}
      </DataTable>
      <Pager />
    </Card>
  );
}
