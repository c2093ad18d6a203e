import UploadIcon from '@mui/icons-material/FileUploadOutlined';
import { Button, Stack } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import { Link } from 'react-router';
import type { ImportKind } from '@domain/integrations/imports/imports';
import { useLocale } from '../../../shared/i18n/locale';
import { useHasDuty } from '../../../shared/routing/duty';
import { useVisit } from '../../../shared/routing/visit';
import { DownloadMenu } from './download-menu';
import type { Filters } from './use-download';

/** A list's import and export, before any action of its own. A carrier's shipments are not its to import. */
export function SheetActions({
  kind,
  filters,
  children,
}: PropsWithChildren<{ kind: ImportKind; filters: Filters }>): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  const mayImport = useHasDuty('operations') && (kind !== 'shipments' || area === 'client');
  return (
    <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
      {mayImport && (
        <Button component={Link} to={`/${area}/${kind}/import`} startIcon={<UploadIcon />}>
          {t('sheets.import')}
        </Button>
      )}
      <DownloadMenu
        label={t('sheets.export')}
        path={`${kind}/my-${kind}/export`}
        filters={filters}
        fileName={kind}
      />
      {children}
    </Stack>
  );
}
