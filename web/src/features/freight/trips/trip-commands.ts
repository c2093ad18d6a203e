import type { Milestone } from '@domain/freight/shipments';
import type { BorderStep } from '@domain/freight/trip-steps';
import { api } from '../../../shared/api/client';
import { asSeen, at } from '../../../shared/api/commands';
import { multipart } from '../../../shared/api/multipart';
import type { BodyOf, Command, Schemas, Shipment } from '../../../shared/api/types';
import {
  cancelShipment,
  confirmDelivery,
  recordMilestone,
  useShipmentCommand,
} from '../shipments/shipment-commands';
import { isIncluded } from '../shipments/shipment-state';
import { useCommandOnTerms } from '../shipments/shown-terms';

/** The reader's own link: a carrier's for its driver, or a client's for tracking. */
export function useRenewLink(shipment: Shipment): Command<void> {
  return useShipmentCommand('trips.done.renew_link', (): Promise<unknown> =>
    shipment.driverLink
      ? api.PUT('/api/v0.1/shipments/swap/{id}', asSeen(shipment, {}))
      : api.PUT('/api/v0.1/shipments/renew-tracking-link/{id}', { params: at(shipment) }),
  );
}

export function useRecordMilestone(shipment: Shipment): Command<Milestone> {
  return useShipmentCommand('trips.done.milestone', (milestone) => recordMilestone(shipment, milestone));
}

export function useDeliver(shipment: Shipment): Command<BodyOf<'/shipments/deliver/{id}', 'put'>> {
  return useShipmentCommand('trips.done.deliver', async (body) =>
    api.PUT('/api/v0.1/shipments/deliver/{id}', { params: at(shipment), ...(await multipart(body)) }),
  );
}

export function useSwapCrew(shipment: Shipment): Command<Schemas['SwapInput']> {
  return useCommandOnTerms(shipment, 'trips.done.swap', (body, seen) =>
    api.PUT('/api/v0.1/shipments/swap/{id}', asSeen(seen, body)),
  );
}

export function useBackOut(shipment: Shipment): Command<string | undefined> {
  return useCommandOnTerms(shipment, 'trips.done.back_out', (reason, seen) =>
    api.PUT('/api/v0.1/shipments/back-out/{id}', asSeen(seen, { reason })),
  );
}

export function useCancelShipment(shipment: Shipment): Command<BodyOf<'/shipments/cancel/{id}', 'put'>> {
  return useShipmentCommand('trips.done.cancel', (body) => cancelShipment(shipment, body));
}

export function useConfirmDelivery(shipment: Shipment): Command<void> {
  return useShipmentCommand(isIncluded(shipment) ? 'callOffs.included.confirmed' : 'trips.done.confirm', () =>
    confirmDelivery(shipment),
  );
}

export function useDispute(shipment: Shipment): Command<BodyOf<'/shipments/dispute/{id}', 'put'>> {
  return useShipmentCommand('trips.done.dispute', async (body) =>
    api.PUT('/api/v0.1/shipments/dispute/{id}', {
      params: at(shipment),
      ...(await multipart({ ...body, expectedVersion: shipment.version })),
    }),
  );
}

export function useReportIncident(shipment: Shipment): Command<BodyOf<'/shipments/incident/{id}', 'put'>> {
  return useShipmentCommand('incidents.done', async (body) =>
    api.PUT('/api/v0.1/shipments/incident/{id}', { params: at(shipment), ...(await multipart(body)) }),
  );
}

export function useResolveDispute(shipment: Shipment): Command<{ amount: string; reason: string }> {
  return useShipmentCommand('trips.done.resolve_dispute', (body) =>
    api.PUT('/api/v0.1/shipments/resolve-dispute/{id}', asSeen(shipment, body)),
  );
}

export function useResumeTrip(shipment: Shipment): Command<{ reason: string }> {
  return useShipmentCommand('trips.done.resume', (body) =>
    api.PUT('/api/v0.1/shipments/resume/{id}', asSeen(shipment, body)),
  );
}

export function useReportStop(shipment: Shipment): Command<BodyOf<'/shipments/stop/{id}', 'put'>> {
  return useShipmentCommand('trips.done.milestone', async (body) =>
    api.PUT('/api/v0.1/shipments/stop/{id}', { params: at(shipment), ...(await multipart(body)) }),
  );
}

export function useReportBorder(shipment: Shipment): Command<BorderStep> {
  return useShipmentCommand('trips.done.milestone', (step) =>
    api.PUT('/api/v0.1/shipments/border/{id}', { params: at(shipment), body: { step } }),
  );
}

export function useTickPapers(shipment: Shipment): Command<{ readyPapers: string[]; customsNumber: string }> {
  return useShipmentCommand('border.saved', (body) =>
    api.PUT('/api/v0.1/shipments/papers/{id}', asSeen(shipment, body)),
  );
}
