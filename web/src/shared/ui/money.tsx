import type { ReactNode } from 'react';
import { formatRials } from '../format/numbers';
import type { Translate } from '../i18n/labels';
import { useLocale } from '../i18n/locale';

export function Money({ rials }: { rials: number }): ReactNode {
  const { t } = useLocale();
  return (
    <span>
      <bdi dir="ltr">{formatRials(rials)}</bdi>&nbsp;{t('common.currency')}
    </span>
  );
}

/** For an amount inside a sentence. */
export function moneyInWords(t: Translate, rials: number): string {
  return `${formatRials(rials)}\u00A0${t('common.currency')}`;
}

/** An amount in a table, which names the currency once. */
export function Figure({ rials }: { rials: number | undefined }): ReactNode {
  return rials === undefined ? '–' : <bdi dir="ltr">{formatRials(rials)}</bdi>;
}
