import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { sumOf } from '../../../../shared/format/numbers';
import { useLocale } from '../../../../shared/i18n/locale';
import { RowNames } from '../../../../shared/ui/table/bulk-report';
import { BreakdownLines, MoneyLine, MoneyLines } from '../../../ledger/money-lines';
import type { ListedShipment } from '../listed-shipment';
import { isIncluded } from '../shipment-state';

/** What confirming these deliveries pays: all together, and then each one broken down. */
export function Payments({ rows }: { rows: ListedShipment[] }): ReactNode {
  const { t } = useLocale();
  const payments = rows.map((shipment) => ({
    ...shipment,
    paid: isIncluded(shipment) && !shipment.lines ? undefined : (shipment.linesTotal ?? shipment.breakdown),
  }));
  const sum = (part: 'price' | 'vat' | 'total'): number =>
    sumOf(payments.map(({ paid }) => paid?.[part] ?? 0));
  const doubtful = rows.filter(({ deliveryDoubt }) => deliveryDoubt).map(({ number }) => number);
  return (
    <>
      {doubtful.length > 0 && (
        <Alert severity="warning" role="note">
          {t('shipments.bulk.confirm.doubtful')} <RowNames names={doubtful} />
        </Alert>
      )}
      <MoneyLines>
        <MoneyLine label={t('credit.price')} rials={sum('price')} />
        <MoneyLine label={t('credit.vat')} rials={sum('vat')} />
        <MoneyLine isTotal label={t('shipments.bulk.confirm.total')} rials={sum('total')} />
      </MoneyLines>
      {payments.map(({ _id, number, paid, lines, proposalTurns }) => (
        <div key={_id}>
          <Typography variant="h3">
            <bdi dir="ltr">{number}</bdi>
          </Typography>
          {paid ? (
            <BreakdownLines breakdown={paid} lines={lines} side="client" />
          ) : (
            t('shipments.stage.inFee')
          )}
          {proposalTurns?.includes('carrier') && (
            <Alert severity="warning" role="note">
              {t('trips.consequence.confirmEndsDeduction')}
            </Alert>
          )}
        </div>
      ))}
    </>
  );
}
