import type { ReactNode } from 'react';
import { Icon } from './icon';
import { useLabels } from './labels/use-labels';
import type { KeptTrip } from './offline/kept-trip';
import type { Trip } from './offline/trip-progress';
import { SaveProof } from './save-proof';

export function DeliveredCard({
  kept: { waiting, proof, refusal },
  trip,
}: {
  kept: KeptTrip;
  trip: Trip;
}): ReactNode {
  const { labels } = useLabels();
  if (refusal) return null;
  const isSent = waiting.length === 0;
  return (
    <section className="card">
      <div className={isSent ? 'message sent' : 'message'} role="status">
        <Icon name={isSent ? 'check' : 'clock'} />
        <h2>{isSent ? labels.delivery.done : labels.delivery.doneUnsent}</h2>
        {isSent && proof && proof.receiverName !== trip.receiverName && <p>{labels.delivery.overtaken}</p>}
      </div>
      {proof && <SaveProof proof={proof} />}
    </section>
  );
}
