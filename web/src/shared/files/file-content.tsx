import { Box } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { isPdf, uploadUrl } from './upload-url';

const PdfPages = lazy(() => import('./pdf-pages'));

/** An uploaded picture, or the pages of a PDF. */
export function FileContent({
  path,
  title,
  onError,
}: {
  path: string;
  title: string;
  onError: () => void;
}): ReactNode {
  if (isPdf(path)) return <PdfPages source={uploadUrl(path)} onError={onError} />;
  return (
    <Box
      component="img"
      src={uploadUrl(path)}
      alt={title}
      onError={onError}
      sx={{ display: 'block', maxWidth: '100%', mx: 'auto' }}
    />
  );
}
