import { obstructedBy, type OfferSituation, reviewRows, sharedOfferRows } from '../core/offer-workflow.js';
import type { OfferStatus } from '../core/offers.js';
import { Workflow } from '../core/workflow.js';
import type { ContractOfferAction, OfferStage } from './contracts.js';

export type ContractOfferSituation = OfferSituation<OfferStage> & { isOfTender?: boolean };
export type ContractOfferMove = ContractOfferAction | 'obstruct' | 'clear' | 'outbid' | 'close';

/** How each stage is stored: as a status and, while that is `pending`, by which of the two files are there. */
export const STAGE_MARKS: Record<
  OfferStage,
  { status: OfferStatus; files?: Record<keyof SigningFiles, boolean> }
> = {
  submitted: { status: 'pending', files: { finalContractFile: false, signedContractFile: false } },
  awaiting_signature: { status: 'pending', files: { finalContractFile: true, signedContractFile: false } },
  signed: { status: 'pending', files: { finalContractFile: true, signedContractFile: true } },
  accepted: { status: 'accepted' },
  rejected: { status: 'rejected' },
};

interface SigningFiles {
  finalContractFile?: string;
  signedContractFile?: string;
}

export function stageOf(offer: SigningFiles & { status: OfferStatus }): OfferStage {
  if (offer.status !== 'pending') return offer.status;
  if (offer.signedContractFile) return 'signed';
  return offer.finalContractFile ? 'awaiting_signature' : 'submitted';
}

const PENDING = ['submitted', 'awaiting_signature', 'signed'] as const;

const OF_A_TENDER = [
  'from a tender',
  ({ isOfTender = false }: ContractOfferSituation): boolean => isOfTender,
] as const;
const SENDING = {
  by: ['owner'],
  to: 'awaiting_signature',
  event: 'offer_initially_accepted',
  tell: { carrier: 'contract_requires_signing' },
} as const;
const RESTARTING = {
  by: ['owner'],
  event: 'offer_restarted',
  tell: { carrier: 'contract_negotiation_restarted' },
} as const;

/** Closing a contract closes its pending offers with it, so no row has to ask whether the contract is open. */
export const contractOfferWorkflow = new Workflow<ContractOfferMove, ContractOfferSituation>(
  {
    // Once a contract has gone out for signing, its price is in a file.
    ...sharedOfferRows<ContractOfferSituation>({
      bargaining: 'submitted',
      pending: PENDING,
      rejected: 'rejected',
    }),
    ...reviewRows<ContractOfferSituation>(PENDING),
    initial_acceptance: [
      { ...SENDING, from: ['submitted'] },
      // A tender's award has sent a contract of ours, in whose place the client can send its own.
      { ...SENDING, from: ['awaiting_signature'], when: OF_A_TENDER },
    ],
    sign: {
      by: ['bidder'],
      from: ['awaiting_signature'],
      to: 'signed',
      event: 'offer_signed',
      tell: { client: 'contract_signed' },
    },
    restart: [
      {
        ...RESTARTING,
        from: ['awaiting_signature', 'signed'],
        when: ['posted', ({ isOfTender = false }) => !isOfTender],
        to: 'submitted',
      },
      // Its prices stand, so only the signing starts again.
      { ...RESTARTING, from: ['signed'], when: OF_A_TENDER, to: 'awaiting_signature' },
    ],
    award: {
      by: ['owner'],
      from: ['signed'],
      to: 'accepted',
      unless: obstructedBy(['carrier_unavailable', 'client_unavailable']),
      event: 'offer_awarded',
      tell: { carrier: 'contract_awarded' },
    },
    outbid: {
      by: ['system'],
      from: PENDING,
      to: 'rejected',
      event: 'offer_outbid',
      tell: { carrier: 'contract_awarded_elsewhere' },
    },
    close: {
      by: ['system'],
      from: PENDING,
      to: 'rejected',
      event: 'offer_closed',
      tell: { carrier: 'contract_cancelled' },
    },
  },
  (action, state) => {
    if (STAGE_MARKS[state].status !== 'pending') return 'offer_closed';
    if (action === 'edit' || action === 'counter') return 'offer_not_editable';
    return action === 'award' ? 'offer_not_signed' : 'not_allowed_now';
  },
);
