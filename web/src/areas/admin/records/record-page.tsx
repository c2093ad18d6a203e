import MissingIcon from '@mui/icons-material/SearchOffOutlined';
import { Box, Button, Card, Typography } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { Link, useParams } from 'react-router';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { BackLink } from '../../../shared/ui/back-link';
import { EmptyState } from '../../../shared/ui/empty-state';
import { Fact, Facts } from '../../../shared/ui/facts';
import { PageTitle } from '../../../shared/ui/page-title';
import { QueryView } from '../../../shared/ui/query-view';
import { ActionButtons } from '../actions/action-buttons';
import { useConsoleLocale } from '../i18n/console-locale';
import { type Field, listPath, type ResourceName, type ResourceOf, type Row } from '../resources/resource';

const SIDE_BY_SIDE = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: '300px minmax(0, 1fr)' },
};

/** The record that the address names. */
export function useRecord<Record extends Row>(name: ResourceName | 'users'): UseQueryResult<Record> {
  const { id = '' } = useParams();
  return useGetOne<Record>(name, { id });
}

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

export function FactsCard<Record>({
  fields,
  row,
  minWidth = 200,
}: {
  fields: Field<Record>[];
  row: Record;
  minWidth?: number;
}): ReactNode {
  const locale = useConsoleLocale();
  return (
    <Card sx={{ p: CARD_PADDING, dd: { overflowWrap: 'anywhere' } }}>
      <Facts minWidth={minWidth}>
        {fields.map(({ label, show }) => (
          <Fact key={label} label={locale.t(label)}>
            {show(row, locale)}
          </Fact>
        ))}
      </Facts>
    </Card>
  );
}

interface RecordPageProps<Record extends Row> {
  resource: ResourceOf<Record>;
  missing?: ReactNode;
  /** What the facts are compared with, which stands beside them on a wide screen. */
  beside?: (row: Record) => ReactNode;
  /** What follows the record's own facts. */
  children?: (row: Record) => ReactNode;
}

export function RecordPage<Record extends Row>({
  resource,
  missing,
  beside,
  children,
}: RecordPageProps<Record>): ReactNode {
  const locale = useConsoleLocale();
  const { t } = locale;
  const { name, title, columns, details = [], actions = [] } = resource;
  return (
    <QueryView query={useRecord<Record>(name)} missing={missing ?? <Missing list={name} />}>
      {(row) => (
        <>
          <Box>
            <PageTitle title={title.show(row, locale)} />
            <BackLink to={listPath(name)} label={t(`admin.resources.${name}.title`)} />
            <Typography variant="h1">
              <bdi>{title.show(row, locale)}</bdi>
            </Typography>
          </Box>
          <ActionButtons key={row.id} actions={actions} row={row} />
          <Box sx={beside && SIDE_BY_SIDE}>
            <FactsCard fields={[...columns, ...details]} row={row} />
            {beside?.(row)}
          </Box>
          {children?.(row)}
        </>
      )}
    </QueryView>
  );
}
