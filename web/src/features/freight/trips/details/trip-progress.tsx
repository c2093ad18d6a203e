import { Alert, Box, Button, Card } from '@mui/material';
import type { ReactNode } from 'react';
import { type ShipmentStage, TRIP_STEPS } from '@domain/freight/shipments';
import type { Shipment, User } from '../../../../shared/api/types';
import { formatDateTime, formatDayOrInstant } from '../../../../shared/format/dates';
import { type Locale, useLocale } from '../../../../shared/i18n/locale';
import { useVisit } from '../../../../shared/routing/visit';
import { CARD_PADDING } from '../../../../shared/theme/styles';
import { Steps } from '../../../../shared/ui/steps';
import { TurnBar } from '../../../../shared/ui/turn-bar';
import { FailedCallOff } from '../../call-offs/failed-call-off';
import type { ActionProps } from '../../shipments/shipment-actions';
import { isIncluded, may, myTurnOf, pendingOffersOn } from '../../shipments/shipment-state';
import { DisputeNote } from './delivery-proof';
import { isDrivenBy } from './own-trip-button';

const STEPS = ['posted', 'booked', 'loaded', 'delivered', 'paid'] as const;
const STEPS_DONE: Record<Exclude<ShipmentStage, 'cancelled'>, number> = {
  receiving_offers: 1,
  processing: 1,
  planned: 2,
  going: 3,
  delivered: 4,
  disputed: 4,
  settled: 5,
};
const MOVES = [
  'decline',
  'assign',
  'confirm_call_off',
  ...TRIP_STEPS,
  'dispute',
  'confirm',
  'resume',
  'resolve_dispute',
] as const;

function describeTurn(shipment: Shipment, reader: User, { t, language }: Locale): string {
  const { stage, settlesAt, steps, callOff, assignBy } = shipment;
  const [deadline, pending] = [assignBy ?? settlesAt, pendingOffersOn(shipment)];
  const time = deadline ? formatDateTime(deadline, language) : '';
  const turn = myTurnOf(shipment);
  if (stage === 'delivered' && shipment.deliveryDoubt)
    return t(turn ? 'trips.yourTurn.doubtful' : 'trips.state.doubtful', { time });
  if (may(shipment, 'resume')) return t('trips.yourTurn.resume');
  if (isIncluded(shipment)) {
    if (turn === 'confirm') return t('callOffs.included.yourTurn', { time });
    if (!turn && (stage === 'delivered' || stage === 'disputed'))
      return t(`callOffs.included.${stage}`, { time });
  }
  if (turn) return t(`trips.yourTurn.${turn}`, { time });
  if (shipment.myPart === 'haulier' && stage === 'planned')
    return t(isDrivenBy(shipment, reader) ? 'trips.beforeOwnPickupDay' : 'trips.beforePickupDay');
  if (shipment.numberCounteredOffers === pending && pending > 0) return t('counterOffers.awaitingCarriers');
  if (stage === 'processing' && !callOff) return t('orders.awaitingCrew', { time });
  if (pending > 0) return t('trips.state.comparing');
  const step = steps?.at(-1)?.step;
  return t(`trips.state.${step === 'at_pickup' || step === 'at_drop_off' ? step : stage}`, { time });
}

function describeLateness(
  { stage, pickUpDate, deliveringTime = '' }: Shipment,
  { t, language }: Locale,
): string {
  return stage === 'planned'
    ? t('trips.late.pickUp', { time: formatDayOrInstant(pickUpDate, language) })
    : t('trips.late.delivery', { time: formatDayOrInstant(deliveringTime, language) });
}

/** Where the shipment stands, whose turn it is, and the reader's next move. */
export function TripProgress({ shipment, onAction }: ActionProps): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const { user } = useVisit();
  const turn = myTurnOf(shipment);
  const { callOff } = shipment;
  const nameOf = (step: (typeof STEPS)[number]): string =>
    t(callOff && (step === 'posted' || step === 'booked') ? `callOffs.step.${step}` : `trips.step.${step}`);
  const allowed = MOVES.filter((move) => may(shipment, move));
  // The last stop waits for those before it.
  const moves = turn === 'next_stop' ? [turn, ...allowed.filter((move) => move !== 'at_drop_off')] : allowed;
  if (callOff?.failure)
    return <FailedCallOff shipment={shipment} failure={callOff.failure} onAction={onAction} />;
  if (shipment.stage === 'cancelled') return <Alert severity="info">{t('trips.state.cancelled')}</Alert>;
  return (
    <Card>
      <Box sx={{ p: CARD_PADDING, pb: { sm: 2 } }}>
        <Steps label={t('trips.steps')} steps={STEPS.map(nameOf)} doneCount={STEPS_DONE[shipment.stage]} />
        {shipment.isLate && (
          <Alert severity="error" role="note" sx={{ mt: 2 }}>
            {describeLateness(shipment, locale)}
          </Alert>
        )}
        {shipment.isDisputed && shipment.stage === 'going' && (
          <Box sx={{ mt: 2 }}>
            <DisputeNote shipment={shipment} title={t('trips.disputedOnTheWay')} />
          </Box>
        )}
      </Box>
      <TurnBar isMine={turn !== undefined} text={describeTurn(shipment, user, locale)}>
        {moves.map((move) => (
          <Button
            key={move}
            variant={move === turn ? 'contained' : 'outlined'}
            onClick={() => onAction(move)}
          >
            {t(`trips.action.${move}`)}
          </Button>
        ))}
      </TurnBar>
    </Card>
  );
}
