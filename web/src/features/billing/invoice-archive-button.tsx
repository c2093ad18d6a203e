import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { Side } from '@domain/core/roles';
import { useLocale } from '../../shared/i18n/locale';
import type { Days } from '../../shared/routing/list-address';
import { useDownload } from '../core/sheets/use-download';

interface ArchiveProps {
  side?: Side;
  days: Days;
}

function ArchiveButton({ side, days, documents }: ArchiveProps & { documents: 'pdf' | 'xml' }): ReactNode {
  const { t } = useLocale();
  const download = useDownload(
    'invoices/my-invoices/archive',
    [documents === 'xml' ? 'e-invoices' : 'invoices', days.from, days.to].filter(Boolean).join('_'),
  );
  return (
    <Button
      startIcon={<DownloadIcon />}
      loading={download.isPending}
      onClick={() => download.mutate({ extension: 'zip', query: { ...days, as: side, documents } })}
    >
      {t(documents === 'xml' ? 'bills.eInvoice.archive' : 'bills.archive')}
    </Button>
  );
}

export function InvoiceArchiveButtons(props: ArchiveProps): ReactNode {
  return (
    <>
      <ArchiveButton {...props} documents="pdf" />
      <ArchiveButton {...props} documents="xml" />
    </>
  );
}
