import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { Side } from '@domain/core/roles';
import { useLocale } from '../../shared/i18n/locale';
import type { Days } from '../../shared/routing/list-address';
import { useDownload } from '../core/sheets/use-download';

export function InvoiceArchiveButton({ side, days }: { side: Side; days: Days }): ReactNode {
  const { t } = useLocale();
  const download = useDownload(
    'invoices/my-invoices/archive',
    ['invoices', days.from, days.to].filter(Boolean).join('_'),
  );
  return (
    <Button
      startIcon={<DownloadIcon />}
      loading={download.isPending}
      onClick={() => download.mutate({ extension: 'zip', query: { ...days, as: side } })}
    >
      {t('bills.archive')}
    </Button>
  );
}
