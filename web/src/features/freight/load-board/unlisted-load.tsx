import { Alert, Button, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useLocale } from '../../../shared/i18n/locale';
import { useStore } from '../../../shared/state/store';
import { readNewsNow, unlistedLoad } from '../../core/live/news-refresh';

/** Stands below the list, so that no row moves under a carrier's finger. */
export function UnlistedLoad(): ReactNode {
  const { t } = useLocale();
  const notice = useStore(unlistedLoad);
  if (!notice) return null;
  return (
    <Alert
      role="group"
      aria-label={t('loadBoard.justPosted')}
      severity="info"
      action={<Button onClick={readNewsNow}>{t('loadBoard.showNew')}</Button>}
      sx={{ position: 'sticky', bottom: 12, zIndex: 3, alignItems: 'center', boxShadow: 3 }}
    >
      <Link component={RouterLink} to={notice.link} color="inherit">
        {notice.content}
      </Link>
    </Alert>
  );
}
