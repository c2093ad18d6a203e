import MissingIcon from '@mui/icons-material/SearchOffOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { LabelKey } from '../../shared/i18n/labels';
import { useLocale } from '../../shared/i18n/locale';
import { useVisit } from '../../shared/routing/visit';
import { EmptyState } from '../../shared/ui/empty-state';
import { PageTitle } from '../../shared/ui/page-title';

interface MissingRecordProps {
  title: LabelKey;
  list: 'contracts' | 'shipments' | 'bills' | 'tenders';
}

export function MissingRecord({ title, list }: MissingRecordProps): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  return (
    <>
      <PageTitle title={t(title)} />
      <EmptyState
        isPage
        icon={<MissingIcon />}
        title={t(title)}
        hint={t('common.missingHint')}
        action={
          <Button variant="outlined" component={Link} to={`/${area}/${list}`}>
            {t(`${list}.backToList`)}
          </Button>
        }
      />
    </>
  );
}
