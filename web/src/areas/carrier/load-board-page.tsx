import type { ReactNode } from 'react';
import { useLocale } from '../../shared/i18n/locale';
import { PageHeader } from '../../shared/ui/heading';

export default function LoadBoardPage(): ReactNode {
  return <PageHeader title={useLocale().t('shell.loadBoard')} subtitle="" />;
}
