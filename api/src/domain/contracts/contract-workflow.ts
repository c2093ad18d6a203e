import { type Bidding, UNVERIFIED } from '../core/offer-workflow.js';
import { Workflow } from '../core/workflow.js';
import type { ErrorKey } from '../errors.js';
import { NOTICE_DAYS, UNFUNDED_DAYS } from './contract-term.js';
import type { ContractAction, ContractPart, ContractStatus } from './contracts.js';

export interface ContractSituation extends Bidding {
  state: ContractStatus;
  /** A bidder is a `carrier` that `hasOwnOffer`, or the `winner` that was awarded the contract. */
  part: Exclude<ContractPart, 'bidder'> | 'winner' | 'system';
  hasOffers: boolean;
  hasFile: boolean;
  /** A tender made it, for one carrier at the prices that it bid. */
  hasRateCard?: boolean;
  isUnfunded: boolean;
  /** Whole days since the running fee first could not be held. */
  unfundedDays: number;
  isUnderNotice: boolean;
  /** After today. Below zero once its last day has passed. */
  daysLeft: number;
}

export type ContractMove = ContractAction | 'set_audience' | 'open_to_market' | 'award' | 'run_out';

// A contract is over at midnight, also in the minute before the sweep says so.
const OVER = { contract_ended: ({ daysLeft }: ContractSituation): boolean => daysLeft < 0 };
const OF_A_TENDER = {
  terms_from_tender: ({ hasRateCard = false }: ContractSituation): boolean => hasRateCard,
};
const RUNNING_OUT = {
  by: ['system'],
  from: ['ongoing'],
  tell: { client: 'contract_over', carrier: 'contract_over' },
} as const;

function wrongState(action: ContractMove, state: ContractStatus): ErrorKey {
  if (!contractWorkflow.move(action).from.includes('ongoing')) return 'contract_closed';
  return state === 'completed' || state === 'ended' ? 'contract_ended' : 'contract_not_running';
}

export const contractWorkflow: Workflow<ContractMove, ContractSituation> = new Workflow<
  ContractMove,
  ContractSituation
>(
  {
    edit: {
      by: ['owner', 'admin'],
      from: ['receiving_offers'],
      to: 'same',
      unless: { ...OF_A_TENDER, contract_has_offers: ({ hasOffers }) => hasOffers },
      event: 'contract_edited',
      tell: { client: 'contract_edited_by_admin' },
    },
    // Changes none of the terms that carriers bid on, so offers do not stand in its way.
    attach_file: {
      by: ['owner', 'admin'],
      from: ['receiving_offers'],
      to: 'same',
      unless: { not_allowed_now: ({ hasFile }) => hasFile },
      event: 'contract_file_attached',
      tell: { client: 'contract_edited_by_admin', carrier: 'contract_file_attached' },
    },
    set_audience: {
      by: ['owner', 'admin'],
      from: ['receiving_offers'],
      to: 'same',
      unless: OF_A_TENDER,
      event: 'audience_changed',
    },
    open_to_market: { by: ['system'], from: ['receiving_offers'], to: 'same', event: 'opened_to_market' },
    delete: {
      by: ['owner', 'admin'],
      from: ['receiving_offers'],
      to: 'removed',
      unless: { contract_has_offers: ({ hasOffers }) => hasOffers },
      event: 'contract_deleted',
      tell: { client: 'contract_deleted_by_admin' },
    },
    cancel: {
      by: ['owner'],
      from: ['receiving_offers'],
      to: 'cancelled',
      event: 'contract_cancelled',
    },
    offer: {
      by: ['carrier'],
      refusedTo: { owner: 'own_request', winner: 'contract_closed' },
      from: ['receiving_offers'],
      to: 'same',
      unless: {
        offer_exists: ({ hasOwnOffer }) => hasOwnOffer,
        contract_closed: ({ isClientBlocked = false }) => isClientBlocked,
        ...UNVERIFIED,
      },
      event: 'offer_submitted',
      tell: { client: 'contract_offer_received' },
    },
    award: {
      by: ['system'],
      from: ['receiving_offers'],
      to: 'ongoing',
      event: 'offer_awarded',
    },
    call_off: {
      by: ['owner'],
      from: ['ongoing'],
      to: 'same',
      unless: { ...OVER, contract_unfunded: ({ isUnfunded }) => isUnfunded },
      event: 'shipment_called_off',
      tell: { carrier: 'call_off_received' },
    },
    schedule: {
      by: ['owner'],
      from: ['ongoing'],
      to: 'same',
      unless: OVER,
      event: 'schedule_set',
      tell: { carrier: 'schedule_set' },
    },
    give_notice: {
      by: ['owner', 'winner'],
      from: ['ongoing'],
      to: 'same',
      unless: {
        notice_given: ({ isUnderNotice }) => isUnderNotice,
        ends_before_notice: ({ daysLeft }) => daysLeft <= NOTICE_DAYS,
      },
      event: 'contract_notice_given',
      tell: { client: 'contract_notice_given', carrier: 'contract_notice_given' },
    },
    end: {
      by: ['admin'],
      from: ['ongoing'],
      to: 'ended',
      unless: OVER,
      event: 'contract_ended',
      tell: { client: 'contract_ended_by_admin', carrier: 'contract_ended_by_admin' },
    },
    end_unfunded: {
      by: ['owner', 'winner'],
      from: ['ongoing'],
      to: 'ended',
      unless: { ...OVER, not_unfunded_long: ({ unfundedDays }) => unfundedDays < UNFUNDED_DAYS },
      event: 'contract_ended',
      tell: { client: 'contract_ended_unfunded', carrier: 'contract_ended_unfunded' },
    },
    run_out: [
      {
        ...RUNNING_OUT,
        when: ['under notice', ({ isUnderNotice }) => isUnderNotice],
        to: 'ended',
        event: 'contract_ended',
      },
      { ...RUNNING_OUT, to: 'completed', event: 'contract_completed' },
    ],
    // Posts a copy, and leaves this one as it is.
    renew: {
      by: ['owner'],
      from: ['ongoing', 'completed', 'ended'],
      to: 'same',
      unless: OF_A_TENDER,
      event: 'contract_created',
    },
  },
  wrongState,
);
