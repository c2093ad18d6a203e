import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { ProposalAction } from '@domain/freight/proposals';
import { api } from '../../../shared/api/client';
import { asSeen, at } from '../../../shared/api/commands';
import { SHIPMENTS } from '../../../shared/api/deal-reads';
import { multipart } from '../../../shared/api/multipart';
import { useRead } from '../../../shared/api/reads';
import type { BodyOf, Command, Proposal, Shipment } from '../../../shared/api/types';
import { useShipmentCommand } from '../shipments/shipment-commands';

export type NewProposal = Omit<BodyOf<'/proposals/create', 'post'>, 'shipmentId'>;
export type ProposalAnswer = BodyOf<'/proposals/accept/{id}', 'put'>;

/** The newest first. */
export function useProposals(shipment: Shipment): UseQueryResult<Proposal[]> {
  // Keyed so, the list follows whenever the shipment is read again and has moved on.
  const key = [SHIPMENTS, shipment._id, 'proposals', shipment.version, shipment.proposalTurns];
  return useRead(key, () => api.GET('/api/v0.1/proposals/shipment/{id}', { params: at(shipment) }), {
    enabled: shipment.carrierId !== undefined,
    placeholderData: keepPreviousData,
  });
}

export function usePropose({ _id: shipmentId }: Shipment): Command<NewProposal> {
  // A form cannot carry stops, and a change has no photos.
  return useShipmentCommand('proposals.done.propose', async ({ stops, ...fields }) =>
    api.POST(
      '/api/v0.1/proposals/create',
      stops ? { body: { ...fields, stops, shipmentId } } : await multipart({ ...fields, shipmentId }),
    ),
  );
}

export function useAnswer(
  proposal: Proposal,
  action: Exclude<ProposalAction, 'decide'>,
): Command<ProposalAnswer> {
  return useShipmentCommand(`proposals.done.${action}`, (body): Promise<unknown> =>
    api.PUT(`/api/v0.1/proposals/${action}/{id}`, asSeen(proposal, body)),
  );
}

export function useDecide(proposal: Proposal): Command<{ amount: string; reason: string }> {
  return useShipmentCommand('proposals.done.decide', (body) =>
    api.PUT('/api/v0.1/proposals/decide/{id}', asSeen(proposal, body)),
  );
}
