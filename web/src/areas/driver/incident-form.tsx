import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { after, HOUR_MS } from '@domain/core/calendar';
import { LIMITS } from '@domain/core/limits';
import { INCIDENT_KINDS, type IncidentKind } from '@domain/freight/incidents';
import { useBackCloses } from '../../shared/routing/back-closes';
import { useStore } from '../../shared/state/store';
import { Choices } from './choices';
import { fill } from './labels/fill';
import { useLabels } from './labels/use-labels';
import { pictureOf } from './offline/kept-trip';
import { isPastOnServer } from './offline/trip-api';
import { reportIncident, signalStore } from './open-trip';
import { PhotoList } from './photo-input';

const HOURS_TO_GO = [1, 2, 4, 8, 24, 48];

function estimateIn(hours: number | undefined): Date | undefined {
  return hours === undefined ? undefined : after(new Date(), hours * HOUR_MS);
}

export function IncidentForm({ onClose }: { onClose: () => void }): ReactNode {
  const { labels } = useLabels();
  const { incident } = labels;
  const [kind, setKind] = useState<IncidentKind>();
  const [hours, setHours] = useState<number>();
  const [photos, setPhotos] = useState<Blob[]>([]);
  const [remark, setRemark] = useState('');
  const [wasTried, setWasTried] = useState(false);
  const [isEstimatePast, setIsEstimatePast] = useState(false);
  const isLost = useStore(signalStore) === 'lost';
  const heading = useRef<HTMLHeadingElement>(null);
  const isSending = useRef(false);
  useBackCloses(onClose);
  useEffect(() => {
    heading.current?.focus();
    return () => scrollTo(0, 0);
  }, []);

  /** The server takes such a report and drops its estimate, so the driver must hear of it here. */
  function checkEstimate(estimate: Date | undefined): boolean {
    const isPast = estimate !== undefined && isPastOnServer(estimate);
    setIsEstimatePast(isPast);
    return !isPast;
  }

  function chooseHours(tapped: number): void {
    const chosen = tapped === hours ? undefined : tapped;
    setHours(chosen);
    checkEstimate(estimateIn(chosen));
  }

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setWasTried(true);
    const estimate = estimateIn(hours);
    if (!checkEstimate(estimate) || !kind || isSending.current) return;
    isSending.current = true;
    const newEstimate = estimate?.toISOString();
    await reportIncident({ kind, remark, newEstimate, photos: await Promise.all(photos.map(pictureOf)) });
    onClose();
  }

  return (
    <main>
      <h1 ref={heading} tabIndex={-1}>
        {incident.report}
      </h1>
      <form noValidate onSubmit={(event) => void submit(event)}>
        <Choices
          name={incident.what}
          choices={INCIDENT_KINDS}
          chosen={kind}
          labelOf={(each) => incident.kinds[each]}
          onChoose={setKind}
        />
        <Choices
          name={incident.when}
          choices={HOURS_TO_GO}
          chosen={hours}
          labelOf={(each) => fill(incident.inHours, { hours: each })}
          onChoose={chooseHours}
        />
        {hours !== undefined && (isEstimatePast || isLost) && (
          <p role="alert" className={isEstimatePast ? 'problem' : 'requirements'}>
            {isEstimatePast ? incident.estimatePast : incident.estimateMayLapse}
          </p>
        )}
        <PhotoList photos={photos} onChange={setPhotos} />
        <label>
          <b>{labels.delivery.remark}</b>
          <input
            dir="auto"
            autoComplete="off"
            maxLength={LIMITS.reasonLength}
            value={remark}
            onChange={(event) => setRemark(event.target.value)}
          />
        </label>
        {wasTried && !kind && (
          <p role="alert" className="problem">
            {incident.kindMissing}
          </p>
        )}
        <button className="button next">{labels.failure.confirm}</button>
        <button type="button" className="button quiet" onClick={onClose}>
          {labels.delivery.back}
        </button>
      </form>
    </main>
  );
}
