import { DAY_MS, HOUR_MS } from '../core/calendar.js';
import { found } from '../errors.js';

export const PROPOSAL_KINDS = ['change', 'extra', 'deduction'] as const;
export type ProposalKind = (typeof PROPOSAL_KINDS)[number];

export const PROPOSAL_STATUSES = ['pending', 'accepted', 'declined', 'withdrawn', 'lapsed'] as const;
export type ProposalStatus = (typeof PROPOSAL_STATUSES)[number];

/**
 * An admin has a `referred` extra, and makes it `awarded` or `dismissed`. A change is `outdated` by another that was
 * accepted. A carrier that backs out has `forfeited` its extras.
 */
export type ProposalStage = ProposalStatus | 'referred' | 'awarded' | 'dismissed' | 'outdated' | 'forfeited';

export const STAGES_OF_PROPOSAL_STATUS: Record<ProposalStatus, readonly ProposalStage[]> = {
  pending: ['pending', 'referred'],
  accepted: ['accepted', 'awarded'],
  declined: ['declined', 'dismissed'],
  withdrawn: ['withdrawn'],
  lapsed: ['lapsed', 'outdated', 'forfeited'],
};

export function proposalStatusOf(stage: ProposalStage): ProposalStatus {
  return found(PROPOSAL_STATUSES.find((status) => STAGES_OF_PROPOSAL_STATUS[status].includes(stage)));
}

export const PROPOSAL_ACTIONS = ['accept', 'decline', 'withdraw', 'refer', 'decide'] as const;
export type ProposalAction = (typeof PROPOSAL_ACTIONS)[number];

export const EXTRA_LIMITS_MS = {
  /** From the delivery, for making a claim. */
  claim: 48 * HOUR_MS,
  /** From the claim, before silence lets it go to an admin. */
  answer: 3 * DAY_MS,
  /** From then, or from a refusal, for taking it there. */
  referral: 14 * DAY_MS,
};

/** A claim for waiting, which without a stop is for the whole trip. */
export interface WaitingClaim {
  stage: ProposalStage;
  stopIndex?: number;
  clocks?: readonly { arrivalHeardAt: Date }[];
}

/** One that was declined or withdrawn may be made again, as for a lower amount. A truck that was sent away and came back has waited twice. */
export function isClaimedAlready(
  claim: Omit<WaitingClaim, 'stage'>,
  others: readonly WaitingClaim[],
): boolean {
  const visitsOf = ({ clocks = [] }: Omit<WaitingClaim, 'stage'>): number[] =>
    clocks.map(({ arrivalHeardAt }) => arrivalHeardAt.getTime());
  return others.some((other) => {
    if (!['pending', 'referred', 'accepted', 'awarded', 'dismissed'].includes(other.stage)) return false;
    if (claim.stopIndex === undefined || other.stopIndex === undefined) return true;
    const [visits, otherVisits] = [visitsOf(claim), visitsOf(other)];
    const isUntimed = visits.length === 0 || otherVisits.length === 0;
    return (
      claim.stopIndex === other.stopIndex &&
      (isUntimed || visits.some((visit) => otherVisits.includes(visit)))
    );
  });
}
