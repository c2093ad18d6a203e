import { Typography, type TypographyProps } from '@mui/material';
import type { ReactNode } from 'react';
import type { ContractStatus } from '@domain/contracts/contracts';
import type { PriceBasis } from '@domain/core/offers';
import type { Contract } from '../../../shared/api/types';
import { formatNumber } from '../../../shared/format/numbers';
import type { Translate } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';
import type { Tone } from '../../../shared/theme/colors';
import { Money } from '../../../shared/ui/money';
import { StatusBadge } from '../../../shared/ui/status-badge';

const STATUS_TONES: Record<ContractStatus, Tone> = {
  receiving_offers: 'info',
  ongoing: 'success',
  completed: 'warning',
  ended: 'warning',
  cancelled: 'error',
};

type Standing = Pick<Contract, 'status'> &
  Partial<Pick<Contract, 'myPart' | 'agreedPrice' | 'bidObstacle' | 'rateCard'>>;

/** How an awarded contract runs is its two parties' affair. To any other carrier it is gone. */
export function ContractStatusBadge({ contract }: { contract: Standing }): ReactNode {
  const { t } = useLocale();
  const { status, myPart, agreedPrice, bidObstacle } = contract;
  const isAwarded = status !== 'receiving_offers' && status !== 'cancelled';
  if (isAwarded && agreedPrice === undefined && (myPart === 'bidder' || myPart === 'carrier'))
    return <StatusBadge tone="error" label={t('offers.lost')} />;
  if (status === 'receiving_offers' && contract.rateCard)
    return <StatusBadge tone="info" label={t('contracts.rateCard.signing')} />;
  if (bidObstacle === 'contract_closed') return <StatusBadge tone="error" label={t('offers.closed')} />;
  return <StatusBadge tone={STATUS_TONES[status]} label={t(`contracts.status.${status}`)} />;
}

interface PriceProps {
  rials: number;
  basis: PriceBasis;
  variant?: TypographyProps['variant'];
}

export function Price({ rials, basis, variant = 'h2' }: PriceProps): ReactNode {
  const { t } = useLocale();
  return (
    <Typography component="span" variant={variant} color="primary" sx={{ fontWeight: 600 }}>
      <Money rials={rials} />{' '}
      <Typography
        component="span"
        variant="body2"
        color="textSecondary"
        sx={{ whiteSpace: 'nowrap', letterSpacing: 0 }}
      >
        {t(`offers.basis.${basis}`)}
      </Typography>
    </Typography>
  );
}

/** A contract's three measures, worded the same on its card and on its page. */
export function measuresOf(
  t: Translate,
  contract: Pick<
    Contract,
    'averageNumberOfShipments' | 'averageShipmentDistance' | 'contractDuration' | 'period'
  >,
): Record<'volume' | 'distance' | 'duration', string> {
  return {
    volume: `${formatNumber(contract.averageNumberOfShipments)} ${t(`contracts.period.${contract.period}`)}`,
    distance: `${formatNumber(contract.averageShipmentDistance)} ${t('common.km')}`,
    duration: t('contracts.months', { smart_count: contract.contractDuration }),
  };
}
