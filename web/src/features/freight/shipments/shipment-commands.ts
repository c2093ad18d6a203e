import type { Milestone } from '@domain/freight/shipments';
import { api, dataOf } from '../../../shared/api/client';
import { asSeen, at, useCommand } from '../../../shared/api/commands';
import { refreshShipments } from '../../../shared/api/deal-reads';
import type { BodyOf, Command, Shipment } from '../../../shared/api/types';
import type { LabelKey } from '../../../shared/i18n/labels';
import type { ListedShipment } from './listed-shipment';

export type NewShipment = BodyOf<'/shipments/create', 'post'>;
export type ShipmentChanges = BodyOf<'/shipments/update/{id}', 'put'>;

/** A command on a shipment or on one of its offers. */
export function useShipmentCommand<Input, Answer>(
  success: LabelKey,
  send: (input: Input) => Promise<Answer>,
): Command<Input, Answer> {
  return useCommand(success, refreshShipments, send);
}

export function usePostShipment(): Command<NewShipment, { data: Shipment }> {
  return useShipmentCommand('shipments.done.post', (body) =>
    dataOf(api.POST('/api/v0.1/shipments/create', { body })),
  );
}

export function updateShipment(shipment: ListedShipment, body: ShipmentChanges): Promise<unknown> {
  return api.PUT('/api/v0.1/shipments/update/{id}', { params: at(shipment), body });
}

export function cancelShipment(
  shipment: ListedShipment,
  body: BodyOf<'/shipments/cancel/{id}', 'put'>,
): Promise<unknown> {
  return api.PUT('/api/v0.1/shipments/cancel/{id}', asSeen(shipment, body));
}

/** Those of its order's loads that no carrier has taken. */
export function cancelRestOfOrder(shipment: ListedShipment, reason: string | undefined): Promise<unknown> {
  return api.PUT('/api/v0.1/orders/cancel/{id}', { params: at(shipment), body: { reason } });
}

export function confirmDelivery(shipment: ListedShipment): Promise<unknown> {
  return api.PUT('/api/v0.1/shipments/confirm-delivery/{id}', asSeen(shipment, {}));
}

/** Sends no version: the driver may report the same step meanwhile, and a repeat changes nothing. */
export function recordMilestone(shipment: ListedShipment, milestone: Milestone): Promise<unknown> {
  return api.PUT('/api/v0.1/shipments/progress/{id}', { params: at(shipment), body: { milestone } });
}

export function useUpdateShipment(shipment: Shipment): Command<ShipmentChanges> {
  return useShipmentCommand('shipments.done.edit', (body) => updateShipment(shipment, body));
}
