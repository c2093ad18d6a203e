import MissingIcon from '@mui/icons-material/SearchOffOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { ShowBase } from 'react-admin';
import { Link } from 'react-router';
import { describeError, hasStatus } from '../../../shared/api/api-error';
import { EmptyState } from '../../../shared/ui/empty-state';
import { LoadFailure } from '../../../shared/ui/load-failure';
import { Loading } from '../../../shared/ui/loading';
import { PageTitle } from '../../../shared/ui/page-title';
import { useConsoleLocale } from '../i18n/console-locale';
import { listPath, type ResourceName, type Row } from '../resources/resource';

export function Missing({ list }: { list: ResourceName }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <>
      <PageTitle title={t('admin.record.missing')} />
      <EmptyState
        icon={<MissingIcon />}
        title={t('admin.record.missing')}
        hint={t('common.missingHint')}
        action={
          <Button variant="outlined" component={Link} to={listPath(list)}>
            {t(`admin.resources.${list}.title`)}
          </Button>
        }
      />
    </>
  );
}

interface RecordViewProps<Record> {
  resource: ResourceName | 'users';
  missing: ReactNode;
  children: (row: Record) => ReactNode;
}

/** The record that the address names. Unlike with `ShowBase`'s `error`, a failed refresh leaves it on the screen. */
export function RecordView<Record extends Row>({
  resource,
  missing,
  children,
}: RecordViewProps<Record>): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <ShowBase<Record>
      resource={resource}
      redirectOnError={false}
      render={({ record, error, refetch }) => {
        if (hasStatus(error, 400, 404)) return missing;
        if (record) return children(record);
        return error ? (
          <LoadFailure reason={describeError(t, error)} onRetry={() => void refetch()} />
        ) : (
          <Loading />
        );
      }}
    />
  );
}
