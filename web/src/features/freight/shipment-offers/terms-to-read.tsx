import type { ReactNode } from 'react';
import type { Shipment } from '../../../shared/api/types';
import { toastStore } from '../../../shared/toast/toast';
import { may } from '../shipments/shipment-state';
import { TermsChanged } from '../shipments/shown-terms';
import { ChangedTerms } from './changed-terms';

interface TermsRead {
  /** What the client changed while the form was open, until the carrier has read it. */
  notice: ReactNode;
  /** While the load takes offers, the form says what has changed, and a toast would only cover it. */
  explain: (error: Error) => void;
}

export function termsToRead(
  shown: Shipment,
  error: Error | null,
  onRead: (current: Shipment) => void,
  onClose: () => void,
): TermsRead {
  const changed = error instanceof TermsChanged && error.current !== shown ? error.current : undefined;
  return {
    notice: changed && <ChangedTerms shown={shown} current={changed} onRead={() => onRead(changed)} />,
    explain(refusal) {
      if (!(refusal instanceof TermsChanged)) return;
      if (may(refusal.current, 'bid')) toastStore.set(undefined);
      else onClose();
    },
  };
}
