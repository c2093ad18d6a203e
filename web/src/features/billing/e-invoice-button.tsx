import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { E_INVOICE_GAPS, gapsInWords } from '@domain/billing/e-invoice-gaps';
import { problemAt } from '../../shared/api/api-error';
import { useLocale } from '../../shared/i18n/locale';
import { useDownload } from '../core/sheets/use-download';

/** Downloads a document as XML, or says what it lacks for that. */
export function EInvoiceButton({ invoice }: { invoice: { _id: string; number: string } }): ReactNode {
  const { t, language } = useLocale();
  const download = useDownload(`invoices/${invoice._id}/xml`, invoice.number);
  const gaps = E_INVOICE_GAPS.filter((gap) => problemAt(download.error, gap));
  return (
    <>
      {gaps.length > 0 && (
        <Alert severity="warning" sx={{ width: '100%' }}>
          {t('bills.eInvoice.lacks')} {gapsInWords(gaps, language)}
        </Alert>
      )}
      <Button loading={download.isPending} onClick={() => download.mutate({ extension: 'xml', query: {} })}>
        {t('bills.eInvoice.one')}
      </Button>
    </>
  );
}
