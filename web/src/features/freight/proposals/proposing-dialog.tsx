import type { ReactNode } from 'react';
import type { StopClock } from '../../../shared/api/types';
import type { DialogProps, ProposingAction } from '../shipments/shipment-actions';
import { DeductionDialog, ExtraDialog } from './amount-dialogs';
import { ChangeDialog } from './change-dialog';

const DIALOGS = {
  propose_change: ChangeDialog,
  claim_extra: ExtraDialog,
  propose_deduction: DeductionDialog,
};

export default function ProposingDialog({
  action,
  ...props
}: DialogProps & { action: ProposingAction; clock?: StopClock }): ReactNode {
  const Dialog = DIALOGS[action];
  return <Dialog {...props} />;
}
