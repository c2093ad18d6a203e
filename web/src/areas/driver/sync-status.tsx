import type { ReactNode } from 'react';
import type { ErrorKey } from '@domain/errors';
import { useStore } from '../../shared/state/store';
import { Icon } from './icon';
import { fill, stepsKept } from './labels/fill';
import { useLabels } from './labels/use-labels';
import { type KeptTrip, type Proof, unsentIncidentsOf, unsentProofsOf } from './offline/kept-trip';
import type { DriverStep } from './offline/trip-progress';
import { isStoreDurable } from './offline/trip-store';
import { discardUnsent, isShellKeptStore, retryRefused, signalStore, syncNow } from './open-trip';
import { SaveProofs } from './save-proof';

function Refusal({
  step,
  reason,
  proofs,
}: {
  step: DriverStep;
  reason: ErrorKey;
  proofs: Proof[];
}): ReactNode {
  const { labels } = useLabels();
  const reasons: Partial<Record<ErrorKey, string>> = labels.refusal.reasons;

  function discard(): void {
    if (proofs.length === 0 || confirm(labels.refusal.discardProof)) void discardUnsent();
  }

  return (
    <section className="card refused">
      <div role="alert">
        <h2>{fill(labels.refusal.title, { step: labels.step[step] })}</h2>
        <p>{reasons[reason] ?? labels.refusal.other}</p>
      </div>
      <button className="button solid" onClick={() => void retryRefused()}>
        {labels.retry}
      </button>
      <SaveProofs proofs={proofs} />
      <button className="button quiet" onClick={discard}>
        {labels.refusal.discard}
      </button>
    </section>
  );
}

/** Says whether anything waits on the phone, and why. */
export function SyncStatus({ kept }: { kept: KeptTrip }): ReactNode {
  const { waiting, refusal } = kept;
  const { labels } = useLabels();
  const isLost = useStore(signalStore) === 'lost';
  const worksOffline = useStore(isShellKeptStore) && isStoreDurable();
  const [first] = waiting;
  const unsent = waiting.length + unsentIncidentsOf(kept).length;
  if (first && refusal) return <Refusal step={first.step} reason={refusal} proofs={unsentProofsOf(kept)} />;

  if (unsent === 0 && !isLost) {
    return (
      <div role="status" className="status">
        {worksOffline && (
          <>
            <Icon name="check" /> {labels.sync.ready}
          </>
        )}
      </div>
    );
  }
  const whyWaiting = isStoreDurable() ? stepsKept(labels, unsent) : labels.sync.keepOpen;
  const whenLost = unsent > 0 ? whyWaiting : labels.sync.noSignal;
  return (
    <div role="status" className={isLost ? 'status waiting' : 'status'}>
      <Icon name="clock" />
      <p>{isLost ? whenLost : labels.sync.sending}</p>
      {unsent > 0 && isLost && (
        <button className="button" onClick={() => void syncNow()}>
          {labels.sync.sendNow}
        </button>
      )}
    </div>
  );
}
