import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, DialogActions, DialogContent } from '@mui/material';
import { type ReactNode, Suspense, useState } from 'react';
import { useLocale } from '../i18n/locale';
import { LoadFailure } from '../ui/load-failure';
import { Loading } from '../ui/loading';

interface PreviewProps {
  download: { href: string; download: true } | { onClick: () => void };
  actions?: ReactNode;
  children: (onError: () => void) => ReactNode;
}

/** The inside of a dialog that shows a file. One that cannot be shown can still be downloaded. */
export function Preview({ download, actions, children }: PreviewProps): ReactNode {
  const { t } = useLocale();
  const [hasFailed, setHasFailed] = useState(false);
  return (
    <>
      <DialogContent dividers tabIndex={0} sx={{ p: { xs: 1, sm: 3 }, bgcolor: 'background.default' }}>
        <Suspense fallback={<Loading />}>
          {hasFailed ? (
            <LoadFailure reason={t('common.file.previewFailed')} onRetry={() => setHasFailed(false)} />
          ) : (
            children(() => setHasFailed(true))
          )}
        </Suspense>
      </DialogContent>
      <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1, p: 2 }}>
        {actions}
        <Button variant="contained" startIcon={<DownloadIcon />} {...download}>
          {t('common.file.download')}
        </Button>
      </DialogActions>
    </>
  );
}
