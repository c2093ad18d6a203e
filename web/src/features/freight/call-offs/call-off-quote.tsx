import { Alert, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { type DayOrInstant, toIso } from '@domain/core/calendar';
import { readDay } from '@domain/core/input/dates';
import { isolate } from '@domain/core/language';
import { toRials } from '@domain/core/money';
import { leavesTimeToAnswer } from '@domain/freight/call-offs';
import { pickUpProblemOf } from '@domain/freight/shipment-checks';
import { describeError, hasStatus } from '../../../shared/api/api-error';
import type { Schemas } from '../../../shared/api/types';
import { formatDateTime } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { baisaOf, formatNumber, formatRials } from '../../../shared/format/numbers';
import { countIn } from '../../../shared/forms/checks';
import { joinDayAndTime } from '../../../shared/forms/day-and-time';
import { useLocale } from '../../../shared/i18n/locale';
import { useNow } from '../../../shared/state/use-now';
import { Hint } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import type { LaneContract } from '../../contracts/contracts/lane-contract';
import { useCreditLeftAfter } from '../../ledger/credit-queries';
import { BreakdownLines, MoneyLine, MoneyLines } from '../../ledger/money-lines';
import { FormSection } from '../shipments/form/form-section';
import type { ShipmentValues } from '../shipments/form/shipment-values';
import { type Quote, useCallOffQuote } from './call-off-queries';
import { OffLaneHint } from './off-lane-hint';

function Cost({ quote: { pricing, includedLeft, breakdown } }: { quote: Quote }): ReactNode {
  const { t } = useLocale();
  const trucks = Math.max(countIn(useWatch<ShipmentValues, 'truckCount'>({ name: 'truckCount' }) ?? ''), 1);
  const included = pricing === 'included' ? Math.min(includedLeft, trucks) : 0;
  const total = toRials(baisaOf(breakdown.total) * (trucks - included));
  const missing = -(useCreditLeftAfter(total) ?? 0);
  if (included === trucks) {
    return (
      <Alert role="note">
        <strong>{t('callOffs.included.title')}.</strong>{' '}
        {t('callOffs.quote.left', { left: formatNumber(includedLeft - trucks) })}
      </Alert>
    );
  }
  return (
    <Stack spacing={1} sx={{ p: 2, borderRadius: 1, bgcolor: 'background.default' }}>
      <BreakdownLines breakdown={breakdown} side="client" />
      {trucks > 1 && (
        <MoneyLines>
          <MoneyLine isTotal label={t('orders.totalFor', { count: trucks - included })} rials={total} />
        </MoneyLines>
      )}
      <Hint>{t(`callOffs.quote.${pricing === 'included' ? 'extra' : pricing}`)}</Hint>
      {missing > 0 && (
        <Alert severity="warning">{t('credit.missing', { amount: formatRials(missing) })}</Alert>
      )}
    </Stack>
  );
}

function CarriersInTurn({ carriers }: { carriers: Schemas['QuotedCarrierView'][] }): ReactNode {
  const { t } = useLocale();
  return (
    <MoneyLines>
      {carriers.map(({ carrier, price }, place) => (
        <MoneyLine
          key={carrier._id}
          rials={price}
          label={t(place === 0 ? 'callOffs.quote.first' : 'callOffs.quote.then', {
            name: isolate(fullNameOf(carrier) ?? ''),
          })}
        />
      ))}
    </MoneyLines>
  );
}

function QuoteFor({ contract, pickUp }: { contract: LaneContract; pickUp: DayOrInstant }): ReactNode {
  const { t, language } = useLocale();
  const query = useCallOffQuote(contract, toIso(pickUp));
  if (hasStatus(query.error, 400, 409, 422))
    return <Alert severity="error">{describeError(t, query.error)}</Alert>;
  return (
    <QueryView query={query}>
      {(quote) => (
        <>
          {quote.carriers && <CarriersInTurn carriers={quote.carriers} />}
          <Cost quote={quote} />
          <Hint>
            {t(quote.carriers ? 'callOffs.quote.confirmOnLane' : 'callOffs.quote.confirmBy', {
              time: formatDateTime(quote.confirmBy, language),
            })}
          </Hint>
        </>
      )}
    </QueryView>
  );
}

/** What the load in the form would cost, and how far the carrier would be bound to take it. */
export function CallOffQuote({ contract }: { contract: LaneContract }): ReactNode {
  const { t } = useLocale();
  const now = useNow();
  const [day, time] = useWatch<ShipmentValues, ['pickUpDate', 'pickUpTime']>({
    name: ['pickUpDate', 'pickUpTime'],
  });
  const pickUp = readDay(day).ok ? joinDayAndTime(day, time) : undefined;

  return (
    <FormSection title={t('callOffs.quote.title')}>
      {pickUp && !pickUpProblemOf(pickUp, now) ? (
        <>
          <QuoteFor contract={contract} pickUp={pickUp} />
          {!leavesTimeToAnswer(pickUp, now) && (
            <Alert severity="warning">{t('callOffs.quote.shortNotice')}</Alert>
          )}
        </>
      ) : (
        <Typography color="textSecondary">{t('callOffs.quote.needsDate')}</Typography>
      )}
      <OffLaneHint contract={contract} />
    </FormSection>
  );
}
