import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode } from 'react';
import { api, dataOf, WITHOUT_TIMEOUT } from '../api/client';
import { AppDialog } from '../ui/app-dialog';
import { QueryView } from '../ui/query-view';
import { Preview } from './preview';
import { saveFile } from './save-file';

const PdfPages = lazy(() => import('./pdf-pages'));

export interface IssuedPdf {
  route:
    | '/api/v0.1/shipments/waybill/{id}'
    | '/api/v0.1/shipments/evidence/{id}'
    | '/api/v0.1/invoices/{id}/pdf'
    | '/api/v0.1/bills/{id}/pdf'
    | '/api/v0.1/contracts/award-record/{id}';
  record: { _id: string; number: string };
  title: string;
  /** Stand beside the download. */
  actions?: ReactNode;
}

/** A document that the server makes, with its download. */
export default function IssuedPdfDialog({
  route,
  record,
  title,
  actions,
  onClose,
}: IssuedPdf & { onClose: () => void }): ReactNode {
  const pdf = useQuery({
    queryKey: [route, record._id],
    queryFn: () =>
      dataOf(
        api.GET(route, { params: { path: { id: record._id } }, parseAs: 'arrayBuffer', ...WITHOUT_TIMEOUT }),
      ),
    // Fetched afresh for each opening, since a waybill or a running bill may have changed.
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  return (
    <AppDialog title={title} width="md" onClose={onClose}>
      <QueryView query={pdf}>
        {(bytes) => (
          <Preview
            actions={actions}
            download={{
              onClick: () => saveFile(new Blob([bytes], { type: 'application/pdf' }), `${record.number}.pdf`),
            }}
          >
            {(fail) => <PdfPages source={bytes} onError={fail} />}
          </Preview>
        )}
      </QueryView>
    </AppDialog>
  );
}
