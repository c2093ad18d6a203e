import type { ReactNode } from 'react';
import { download } from './download';
import { Icon } from './icon';
import { useLabels } from './labels/use-labels';
import type { Proof } from './offline/kept-trip';
import { proofFileOf } from './offline/trip-api';

export function SaveProof({ proof }: { proof: Proof }): ReactNode {
  const { labels } = useLabels();
  return (
    <>
      <p>
        {labels.delivery.receiver}: <bdi>{proof.receiverName}</bdi>
      </p>
      <button className="button" onClick={() => download(proofFileOf(proof))}>
        <Icon name="download" /> {labels.delivery.save}
      </button>
    </>
  );
}

export function SaveProofs({ proofs }: { proofs: Proof[] }): ReactNode {
  return proofs.map((proof, position) => <SaveProof key={position} proof={proof} />);
}
