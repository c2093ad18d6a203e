import { isolate, type Language } from '@domain/core/language';
import type { Schemas } from '../../../shared/api/types';
import { formatNumber, formatPercent, formatRials } from '../../../shared/format/numbers';
import { INTL_LOCALES } from '../../../shared/format/dates';
import type { ConsoleLocale } from '../i18n/console-locale';

export type Charts = Schemas['ChartsView'];
export type FigureName = keyof Charts['totals'];

/** In hours, once minutes would be hard to picture. */
export function formatMinutes(minutes: number, language: Language): string {
  const [unit, count] = minutes < 120 ? ['minute', minutes] : ['hour', minutes / 60];
  return count.toLocaleString(INTL_LOCALES[language], {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    maximumFractionDigits: 1,
  });
}

function formatMoney(rials: number, { t }: ConsoleLocale): string {
  return `${isolate(formatRials(rials))} ${t('common.currency')}`;
}

export interface Figure {
  name: FigureName;
  /** A sum is drawn as bars, and a rate as a line. */
  isSum: boolean;
  format: (value: number, locale: ConsoleLocale) => string;
  formatTick?: (value: number) => string;
  max?: number;
}

export const FIGURES: Figure[] = [
  { name: 'loads', isSum: true, format: formatNumber },
  { name: 'value', isSum: true, format: formatMoney },
  { name: 'commission', isSum: true, format: formatMoney },
  { name: 'fillRate', isSum: false, format: formatPercent, formatTick: formatPercent, max: 1 },
  {
    name: 'minutesToFirstOffer',
    isSum: false,
    format: (minutes, { language }) => formatMinutes(minutes, language),
  },
];
