import type { ComponentType, ReactNode } from 'react';
import { found } from '@domain/errors';
import { ConfirmDialog } from '../../../../shared/forms/confirm-dialog';
import { useLocale } from '../../../../shared/i18n/locale';
import { AssignDialog, DeclineDialog, PostToMarketDialog } from '../../call-offs/call-off-dialogs';
import type { DialogAction, DialogProps } from '../../shipments/shipment-actions';
import { dueStopOf } from '../../shipments/shipment-state';
import { useRenewLink } from '../trip-commands';
import { CancelDialog } from './cancel-dialog';
import { BackOutDialog, DeliverDialog, MilestoneDialog, SwapDialog } from './dispatch-dialogs';
import { IncidentDialog } from './incident-dialog';
import {
  ConfirmDeliveryDialog,
  DisputeDialog,
  ResolveDisputeDialog,
  ResumeDialog,
} from './settlement-dialogs';
import StopDialog from './stop-dialog';
import { WaybillDialog } from './waybill-dialog';

function RenewLinkDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const renew = useRenewLink(shipment);
  return (
    <ConfirmDialog
      title={t('trips.action.renew_link')}
      consequence={t('trips.consequence.renew_link')}
      confirmLabel={t('common.confirm')}
      onConfirm={() => renew.mutateAsync()}
      onClose={onClose}
    />
  );
}

const DIALOGS: Record<DialogAction, ComponentType<DialogProps>> = {
  assign: AssignDialog,
  confirm_call_off: AssignDialog,
  next_stop: (props) => <StopDialog {...props} stop={found(dueStopOf(props.shipment))} step="done" />,
  decline: DeclineDialog,
  post_to_market: PostToMarketDialog,
  at_pickup: (props) => <MilestoneDialog {...props} milestone="at_pickup" />,
  loaded: (props) => <MilestoneDialog {...props} milestone="loaded" />,
  at_drop_off: (props) => <MilestoneDialog {...props} milestone="at_drop_off" />,
  deliver: DeliverDialog,
  report_incident: IncidentDialog,
  swap: SwapDialog,
  back_out: BackOutDialog,
  cancel: CancelDialog,
  confirm: ConfirmDeliveryDialog,
  dispute: DisputeDialog,
  resolve_dispute: ResolveDisputeDialog,
  resume: ResumeDialog,
  renew_link: RenewLinkDialog,
  waybill: WaybillDialog,
};

export default function ShipmentActionDialog({
  action,
  ...props
}: DialogProps & { action: DialogAction }): ReactNode {
  const Dialog = DIALOGS[action];
  return <Dialog {...props} />;
}
