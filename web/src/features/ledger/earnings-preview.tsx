import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Rates } from '@domain/ledger/charges';
import type { Settings } from '../../shared/api/types';
import { baisaOf } from '../../shared/format/numbers';
import { priceIn } from '../../shared/forms/checks';
import { useLocale } from '../../shared/i18n/locale';
import { useVisit } from '../../shared/routing/visit';
import { QueryView } from '../../shared/ui/query-view';
import { previewOf } from './breakdown-preview';
import { useRates } from './credit-queries';
import { BreakdownLines } from './money-lines';

function ratesFor(settings: Settings, isCarrierVatRegistered: boolean): Rates {
  return {
    commissionBps: Math.round(settings.commissionPercent * 100),
    vatBps: Math.round(settings.vatPercent * 100),
    isCarrierVatRegistered,
    isOperatorVatRegistered: settings.operatorVatNumber !== undefined,
  };
}

/** What the carrier would receive for the price that it is typing. */
export function EarningsPreview({
  typedPrice,
  isZeroRated = false,
}: {
  typedPrice: string;
  isZeroRated?: boolean;
}): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  const priceBaisa = baisaOf(priceIn(typedPrice) ?? 0);
  return (
    <QueryView query={useRates()}>
      {(rates) => (
        <Box sx={{ p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}>
          <Typography variant="body2" sx={{ mb: 1, fontWeight: 600 }}>
            {t('credit.youWillReceive')}
          </Typography>
          <BreakdownLines
            side="carrier"
            breakdown={previewOf(priceBaisa, ratesFor(rates, Boolean(user.vatNumber) && !isZeroRated))}
          />
        </Box>
      )}
    </QueryView>
  );
}
