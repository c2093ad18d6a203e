import type { ReactNode } from 'react';
import type { Schemas } from '../../../shared/api/types';
import { nameIn } from '../../../shared/catalogues/names';
import { useLocale } from '../../../shared/i18n/locale';
import { BeforeAfter } from '../../../shared/ui/before-after';

export function TermChanges({
  changes,
  headings,
}: {
  changes: Schemas['TermChangeView'][];
  headings: [before: string, after: string];
}): ReactNode {
  const { t, language } = useLocale();
  const rows = changes.map(({ term, before, after }) => ({
    name: nameIn(language, term),
    before: nameIn(language, before),
    after: nameIn(language, after),
  }));
  return rows.length > 0 && <BeforeAfter headings={[t('shipments.changes.term'), ...headings]} rows={rows} />;
}
