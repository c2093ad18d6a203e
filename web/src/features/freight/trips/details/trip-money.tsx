import { Card, Divider, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Shipment } from '../../../../shared/api/types';
import { sumOf } from '../../../../shared/format/numbers';
import { useLocale } from '../../../../shared/i18n/locale';
import { Hint, Section } from '../../../../shared/ui/heading';
import { moneyInWords } from '../../../../shared/ui/money';
import { BreakdownLines, MoneyLine, MoneyLines } from '../../../ledger/money-lines';
import { isIncluded, sideIn } from '../../shipments/shipment-state';

/** What is held while the trip lasts, and what was charged once it has ended. */
export function TripMoney({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const { breakdown, charged, stage, lines, linesTotal } = shipment;
  if (!breakdown) return null;
  const side = sideIn(shipment);
  const hasEnded = stage === 'settled' || stage === 'cancelled';
  const final = charged?.total ? charged : undefined;
  const shown = hasEnded ? final : (linesTotal ?? breakdown);
  const ruled = shown?.price === breakdown.price ? undefined : t('trips.money.ruled');
  const priceLabel = stage === 'cancelled' ? t('trips.money.fee') : ruled;
  const ending = final ? 'charged' : 'released';

  // Only extras and a cancellation fee are ever charged for an included load.
  if (isIncluded(shipment) && !final && !lines?.length) {
    const amount = moneyInWords(t, breakdown.price);
    return (
      <Section title={t('trips.money.title')}>
        <Card component={Stack} spacing={0.5} sx={{ p: 2 }}>
          {stage !== 'cancelled' && (
            <Typography color="primary" sx={{ fontWeight: 600 }}>
              {t('callOffs.included.title')}
            </Typography>
          )}
          <Hint>
            {stage === 'cancelled'
              ? t('callOffs.included.returned')
              : t('callOffs.included.hint', { amount })}
          </Hint>
        </Card>
      </Section>
    );
  }

  return (
    <Section title={t('trips.money.title')}>
      <Card component={Stack} spacing={1.5} divider={<Divider />} sx={{ p: 2 }}>
        {(lines ? sumOf([lines[0]?.breakdown.price ?? 0, lines[0]?.deduction ?? 0]) : shown?.price) !==
          breakdown.price &&
          !isIncluded(shipment) && (
            <MoneyLines>
              <MoneyLine label={t('contracts.agreedPrice')} rials={breakdown.price} />
            </MoneyLines>
          )}
        <Stack spacing={1}>
          {shown && <BreakdownLines breakdown={shown} side={side} priceLabel={priceLabel} lines={lines} />}
          <Hint>{t(`trips.money.${hasEnded ? ending : 'held'}.${side}`)}</Hint>
        </Stack>
      </Card>
    </Section>
  );
}
