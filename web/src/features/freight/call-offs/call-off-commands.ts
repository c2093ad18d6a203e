import { useMutation } from '@tanstack/react-query';
import { api, dataOf } from '../../../shared/api/client';
import { asSeen } from '../../../shared/api/commands';
import { refreshShipments } from '../../../shared/api/deal-reads';
import type { BodyOf, Command, Schemas, Shipment } from '../../../shared/api/types';
import type { LaneContract } from '../../contracts/contracts/lane-contract';
import { refreshFleet } from '../../fleet/fleet-queries';
import { type NewShipment, useShipmentCommand } from '../shipments/shipment-commands';
import { useCommandOnTerms } from '../shipments/shown-terms';

export type Confirmation = Schemas['ConfirmationView'];

export function useCallOff({
  _id: contractId,
  laneId,
}: LaneContract): Command<NewShipment, { data: Shipment }> {
  return useShipmentCommand('callOffs.done.call_off', (load) =>
    dataOf(
      api.POST('/api/v0.1/shipments/create', {
        body: { ...load, ...(laneId ? { laneId } : { contractId }) },
      }),
    ),
  );
}

export function useAssign(shipment: Shipment): Command<Schemas['AssignInput']> {
  return useCommandOnTerms(
    shipment,
    shipment.callOff ? 'callOffs.done.confirm' : 'orders.done.assign',
    (crew, seen) => api.PUT('/api/v0.1/shipments/assign/{id}', asSeen(seen, crew)),
  );
}

/** Has no toast of its own, since some may be confirmed and others refused. */
export function useAssignSeveral(): Command<Schemas['AssignmentInput'][], Confirmation[]> {
  return useMutation({
    async mutationFn(assignments) {
      const answer = await dataOf(api.PUT('/api/v0.1/shipments/assign-several', { body: { assignments } }));
      return answer.data.results;
    },
    onSettled: () => Promise.all([refreshShipments(), refreshFleet()]),
  });
}

export function useDeclineCallOff(shipment: Shipment): Command<string | undefined> {
  return useCommandOnTerms(shipment, 'callOffs.done.decline', (reason, seen) =>
    api.PUT('/api/v0.1/shipments/decline-call-off/{id}', asSeen(seen, { reason })),
  );
}

export function usePostToMarket(
  shipment: Shipment,
): Command<BodyOf<'/shipments/post-to-market/{id}', 'put'>> {
  return useShipmentCommand('callOffs.done.post_to_market', (dates) =>
    api.PUT('/api/v0.1/shipments/post-to-market/{id}', asSeen(shipment, dates)),
  );
}
