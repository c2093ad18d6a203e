import { Box } from '@mui/material';
import { Fragment, type PropsWithChildren, type ReactNode } from 'react';
import { isolate, type Language } from '@domain/core/language';
import type { Side } from '@domain/core/roles';
import type { LineKind } from '@domain/ledger/charge-lines';
import { LINE_NAMES } from '@domain/ledger/line-words';
import type { Breakdown, Schemas } from '../../shared/api/types';
import { sumOf } from '../../shared/format/numbers';
import { useLocale } from '../../shared/i18n/locale';
import { Money } from '../../shared/ui/money';

const TOTAL = {
  mt: 0.5,
  pt: 1,
  borderTop: 1,
  borderColor: 'divider',
  typography: 'body1',
  fontWeight: 600,
  color: 'primary.main',
};

export function MoneyLines({ children }: PropsWithChildren): ReactNode {
  return (
    <Box component="dl" sx={{ display: 'grid', gap: 0.5, m: 0, typography: 'body2' }}>
      {children}
    </Box>
  );
}

interface MoneyLineProps {
  label: string;
  rials: number;
  isTotal?: boolean;
}

export function MoneyLine({ label, rials, isTotal = false }: MoneyLineProps): ReactNode {
  return (
    <Box sx={[{ display: 'flex', justifyContent: 'space-between', gap: 2 }, isTotal && TOTAL]}>
      <dt>{label}</dt>
      <Box component="dd" sx={{ m: 0, whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}>
        <Money rials={rials} />
      </Box>
    </Box>
  );
}

export function lineNameOf({ kind, name }: { kind: LineKind; name?: string }, language: Language): string {
  return name ? isolate(name) : LINE_NAMES[kind][language];
}

interface BreakdownLinesProps {
  breakdown: Breakdown;
  side: Side;
  /** For a charge that is not the price of a delivery. */
  priceLabel?: string;
  /** Stand in place of the price, which is their sum. */
  lines?: Schemas['ChargeLineView'][];
}

/** How a price becomes what the client pays, or what the carrier earns. */
export function BreakdownLines({ breakdown, side, priceLabel, lines }: BreakdownLinesProps): ReactNode {
  const { t, language } = useLocale();
  return (
    <MoneyLines>
      {lines?.map((line, index) => (
        <Fragment key={index}>
          <MoneyLine
            label={lineNameOf(line, language)}
            rials={sumOf([line.breakdown.price, line.deduction ?? 0])}
          />
          {line.deduction && <MoneyLine label={t('credit.deduction')} rials={-line.deduction} />}
        </Fragment>
      )) ?? <MoneyLine label={priceLabel ?? t('credit.price')} rials={breakdown.price} />}
      <MoneyLine label={t('credit.vat')} rials={breakdown.vat} />
      {side === 'client' ? (
        <MoneyLine isTotal label={t('credit.total')} rials={breakdown.total} />
      ) : (
        <>
          <MoneyLine label={t('credit.commission')} rials={-breakdown.commission} />
          <MoneyLine label={t('credit.commissionVat')} rials={-breakdown.commissionVat} />
          <MoneyLine isTotal label={t('credit.net')} rials={breakdown.earnings} />
        </>
      )}
    </MoneyLines>
  );
}
