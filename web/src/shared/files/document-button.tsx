import DocumentIcon from '@mui/icons-material/ReceiptLongOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { IssuedPdf } from './issued-pdf-dialog';

const IssuedPdfDialog = lazy(() => import('./issued-pdf-dialog'));

/** Opens a PDF that the server makes. */
export function DocumentButton({ pdf, ...button }: ButtonProps & { pdf: IssuedPdf }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" startIcon={<DocumentIcon />} {...button} onClick={() => setIsOpen(true)} />
      <Suspense>{isOpen && <IssuedPdfDialog {...pdf} onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
