import type { ShipmentAction } from '@domain/freight/shipments';
import type { Shipment } from '../../../shared/api/types';

export const PROPOSING_ACTIONS = ['propose_change', 'claim_extra', 'propose_deduction'] as const;
export type ProposingAction = (typeof PROPOSING_ACTIONS)[number];

export type DialogAction =
  | Exclude<
      ShipmentAction,
      'edit' | 'edit_contacts' | 'set_book_now' | 'bid' | 'book_now' | 'reset_offers' | ProposingAction
    >
  | 'next_stop'
  | 'renew_link'
  | 'waybill';

export interface ActionProps {
  shipment: Shipment;
  onAction: (action: DialogAction) => void;
}

export interface DialogProps {
  shipment: Shipment;
  onClose: () => void;
}
