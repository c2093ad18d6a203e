import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { RecordRepresentation } from 'react-admin';
import { BackLink } from '../../../shared/ui/back-link';
import { PageTitle } from '../../../shared/ui/page-title';
import { ActionButtons } from '../actions/action-buttons';
import { useConsoleLocale } from '../i18n/console-locale';
import { listPath, useResource } from '../resources/resource';
import { RecordFields } from './record-fields';
import { Missing, RecordView } from './record-view';
import { Related } from './related';

const SIDE_BY_SIDE = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: '300px minmax(0, 1fr)' },
};

export function RecordPage({ missing }: { missing?: ReactNode }): ReactNode {
  const locale = useConsoleLocale();
  const { name, title, columns, details = [], actions, beside, below } = useResource();
  return (
    <RecordView resource={name} missing={missing ?? <Missing list={name} />}>
      {(row) => (
        <>
          <Box>
            <PageTitle title={title.show(row, locale)} />
            <BackLink to={listPath(name)} label={locale.t(`admin.resources.${name}.title`)} />
            <Typography variant="h1">
              <bdi>
                <RecordRepresentation />
              </bdi>
            </Typography>
          </Box>
          <ActionButtons key={row.id} actions={actions} />
          <Box sx={beside && SIDE_BY_SIDE}>
            <RecordFields fields={[...columns, ...details]} />
            {beside?.(row)}
          </Box>
          {below?.(row, locale)}
          <Related row={row} />
        </>
      )}
    </RecordView>
  );
}
