import type { ReactNode } from 'react';
import { useLocale } from '../../shared/i18n/locale';
import { PageHeader } from '../../shared/ui/heading';

export default function EmptyTrucksPage(): ReactNode {
  return <PageHeader title={useLocale().t('shell.emptyTrucks')} subtitle="" />;
}
