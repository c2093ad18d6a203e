import { Button, Card, LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { toRials } from '@domain/core/money';
import { EXTRA_LIMITS_MS } from '@domain/freight/proposals';
import { paidMinutesAt, waitingPriceOf } from '@domain/freight/waiting';
import type { Proposal, Shipment, StopClock } from '../../../shared/api/types';
import { usePlaceName } from '../../../shared/catalogues/known-places';
import { baisaOf, formatDuration } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { useNow } from '../../../shared/state/use-now';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { TurnBar } from '../../../shared/ui/turn-bar';
import { isUnderWay, may } from '../shipments/shipment-state';
import { ClockFacts, describePaid, minutesIn } from './clock-facts';

interface ClockProps {
  shipment: Shipment;
  clock: StopClock;
  onClaim?: () => void;
}

function ClockCard({ shipment: { freeHours, waitingRate }, clock, onClaim }: ClockProps): ReactNode {
  const { t } = useLocale();
  const now = useNow();
  const title = t('waiting.at', { place: usePlaceName(clock.place) ?? '' });
  const minutes = minutesIn(clock, now);
  const paidMinutes = clock.isOnTime
    ? paidMinutesAt(new Date(clock.leftAt ?? now), new Date(clock.costsFrom))
    : 0;
  const amount = waitingRate && toRials(waitingPriceOf(paidMinutes, baisaOf(waitingRate)));
  const paid = describePaid(t, paidMinutes / 60, amount);
  return (
    <Card component="section" aria-label={title}>
      <Stack spacing={1.5} sx={{ p: CARD_PADDING }}>
        <Stack direction="row" spacing={2} sx={{ alignItems: 'baseline', justifyContent: 'space-between' }}>
          <Typography component="h2" variant="h3">
            {title}
          </Typography>
          <Typography
            role="timer"
            variant="h2"
            component="p"
            color={paidMinutes > 0 ? 'error' : 'primary'}
            sx={{ whiteSpace: 'nowrap' }}
          >
            {t('waiting.duration', { time: formatDuration(minutes) })}
          </Typography>
        </Stack>
        {clock.isOnTime && !clock.leftAt && (
          <LinearProgress
            role="meter"
            aria-label={t('waiting.freeUsed')}
            variant="determinate"
            color={paidMinutes > 0 ? 'error' : 'primary'}
            value={minutes >= freeHours * 60 ? 100 : (100 * minutes) / (freeHours * 60)}
            sx={{ height: 8, borderRadius: 4, bgcolor: 'divider' }}
          />
        )}
        <ClockFacts clock={clock} />
      </Stack>
      {paidMinutes > 0 && (
        <TurnBar
          isMine={onClaim !== undefined}
          text={onClaim ? paid : `${paid}. ${t('waiting.onlyIfAccepted')}`}
        >
          {onClaim && (
            <Button variant="contained" onClick={onClaim}>
              {t('waiting.claim')}
            </Button>
          )}
        </TurnBar>
      )}
    </Card>
  );
}

interface WaitingClocksProps {
  shipment: Shipment;
  proposals: Proposal[];
  onClaim: (clock: StopClock) => void;
}

/** The clock that runs, and those that have ended with time that nobody has claimed yet. */
export function WaitingClocks({ shipment, proposals, onClaim }: WaitingClocksProps): ReactNode {
  const now = useNow();
  const claims = proposals.filter(
    ({ type, status }) => type === 'waiting' && status !== 'withdrawn' && status !== 'lapsed',
  );
  const mayClaim = may(shipment, 'claim_extra');
  const isUnclaimed = ({ stopIndex, paidHours, arrivalHeardAt }: StopClock): boolean =>
    paidHours > 0 &&
    !claims.some(({ clocks = [], ...claim }) =>
      clocks.length > 0
        ? clocks.some((claimed) => claimed.arrivalHeardAt === arrivalHeardAt)
        : (claim.stopIndex ?? stopIndex) === stopIndex,
    );
  const isRecent = ({ leftAt = '' }: StopClock): boolean =>
    isUnderWay(shipment) || +now - +new Date(leftAt) < EXTRA_LIMITS_MS.claim;
  return (shipment.clocks ?? [])
    .filter((clock) => !clock.leftAt || (isUnclaimed(clock) && (mayClaim || isRecent(clock))))
    .map((clock) => (
      <ClockCard
        key={`${clock.stopIndex} ${clock.arrivalHeardAt}`}
        shipment={shipment}
        clock={clock}
        onClaim={mayClaim && clock.leftAt ? () => onClaim(clock) : undefined}
      />
    ));
}
