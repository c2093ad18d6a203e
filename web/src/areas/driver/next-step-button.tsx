import { type ReactNode, useState } from 'react';
import { muscatDayOf, SECOND_MS } from '@domain/core/calendar';
import { formatDate } from '../../shared/format/dates';
import { useNow } from '../../shared/state/use-now';
import { useTimeout } from '../../shared/state/use-timeout';
import { Icon } from './icon';
import { fill } from './labels/fill';
import { useLabels } from './labels/use-labels';
import type { DriverStep, Move, Trip } from './offline/trip-progress';
import { takeStep } from './open-trip';

/** The next step appears under the same thumb, so for this long a second tap does nothing. */
const REST_MS = 2 * SECOND_MS;

interface NextStepButtonProps {
  trip: Trip;
  move: Move;
  onDeliver: () => void;
}

export function NextStepButton({ trip, move, onDeliver }: NextStepButtonProps): ReactNode {
  const { step } = move;
  const { labels, language } = useLabels();
  const today = muscatDayOf(useNow());
  const isEarly = step === 'at_pickup' && today < muscatDayOf(new Date(trip.pickUpDate));
  const [justTaken, setJustTaken] = useState<DriverStep>();
  // A slow phone can take a while to store the step, so the rest counts from when the next one shows.
  useTimeout(justTaken !== undefined && justTaken !== step, REST_MS, () => setJustTaken(undefined));

  function take(): void {
    if (isEarly || justTaken) return;
    if (step === 'deliver') {
      onDeliver();
    } else {
      setJustTaken(step);
      void takeStep(move);
      // The top of the page says where to go next, and whether the step was sent.
      scrollTo(0, 0);
    }
  }

  const invitation = isEarly
    ? fill(labels.startsOn, { date: formatDate(trip.pickUpDate, language) })
    : labels.take[step];
  return (
    <div className="dock" aria-live="polite">
      <button className="button next" aria-disabled={isEarly || justTaken !== undefined} onClick={take}>
        {justTaken && <Icon name="check" />}
        {justTaken ? labels.step[justTaken] : invitation}
      </button>
    </div>
  );
}
