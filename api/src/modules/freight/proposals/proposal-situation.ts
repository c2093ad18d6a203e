import { after } from '../../../domain/core/calendar.js';
import { type Area, otherSideOf, type Side } from '../../../domain/core/roles.js';
import type { ProposalSituation } from '../../../domain/freight/proposal-workflow.js';
import { EXTRA_LIMITS_MS } from '../../../domain/freight/proposals.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Shipment } from '../shipments/shipment.schema.js';
import type { Proposal } from './proposal.schema.js';

export function sideOf({ accountId }: Actor, { clientId }: { clientId: Id }): Side {
  return clientId.equals(accountId) ? 'client' : 'carrier';
}

export function referableAtOf({ created_at }: Proposal): Date {
  return after(created_at, EXTRA_LIMITS_MS.answer);
}

/** A carrier that backs out, and wins the load again, begins a new deal. */
export function isOfTripIn({ trip }: Shipment, { carrierId, created_at }: Proposal): boolean {
  return trip !== undefined && trip.carrierId.equals(carrierId) && trip.plannedAt <= created_at;
}

export function proposalSituationOf(
  actor: Actor,
  proposal: Proposal,
  shipment: Shipment,
  now: Date,
): ProposalSituation {
  const { stage, kind, proposedBy, expiresAt } = proposal;
  const ownPart = sideOf(actor, proposal) === proposedBy ? 'proposer' : 'counterpart';
  return {
    state: stage,
    part: actor.role === 'admin' ? 'admin' : ownPart,
    kind,
    isOverdue: referableAtOf(proposal) <= now,
    hasExpired:
      (expiresAt !== undefined && expiresAt <= now) || (kind === 'extra' && !isOfTripIn(shipment, proposal)),
  };
}

export function turnOf({ stage, proposedBy }: Proposal): Area | undefined {
  if (stage === 'referred') return 'admin';
  return stage === 'pending' ? otherSideOf(proposedBy) : undefined;
}
