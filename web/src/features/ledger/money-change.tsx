import type { ReactNode } from 'react';
import type { Side } from '@domain/core/roles';
import type { Breakdown, Schemas } from '../../shared/api/types';
import { formatRials } from '../../shared/format/numbers';
import { useLocale } from '../../shared/i18n/locale';
import { BeforeAfter } from '../../shared/ui/before-after';

const PARTS = {
  client: ['price', 'vat', 'total'],
  carrier: ['price', 'vat', 'commission', 'commissionVat', 'earnings'],
} as const;

/** What a deal comes to now and if a proposal is accepted, as one side reckons it. */
export function MoneyChange({ before, after, side }: Schemas['MoneyChangeView'] & { side: Side }): ReactNode {
  const { t } = useLocale();
  const rows = PARTS[side].map((part) => {
    const figure = (breakdown: Breakdown): ReactNode => (
      <bdi dir="ltr">{formatRials(part.startsWith('commission') ? -breakdown[part] : breakdown[part])}</bdi>
    );
    return {
      name: t(`credit.${part === 'earnings' ? 'net' : part}`),
      before: figure(before),
      after: figure(after),
      isTotal: part === PARTS[side].at(-1),
    };
  });
  return (
    <BeforeAfter headings={[t('common.currency'), t('credit.now'), t('credit.ifAccepted')]} rows={rows} />
  );
}
