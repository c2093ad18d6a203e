import { type Bidding, UNVERIFIED } from '../core/offer-workflow.js';
import { Workflow } from '../core/workflow.js';
import type { ErrorKey } from '../errors.js';
import type { TenderAction, TenderStatus } from './tenders.js';

export interface TenderSituation extends Bidding {
  /** As this part knows it: closed from the very moment of its close, and in a second round for all but the short list. */
  state: TenderStatus;
  part: 'owner' | 'carrier' | 'admin' | 'system';
  hasBids: boolean;
  isSecondRound: boolean;
  /** Whether an awarded tender has a lane with bids and no contract. */
  hasLanesLeft?: boolean;
}

export type TenderMove = TenderAction | 'open_to_market' | 'run_out';

const NO_BIDS = { no_bids: ({ hasBids }: TenderSituation): boolean => !hasBids };
const OF_A_DRAFT = { by: ['owner'], from: ['draft'] } as const;
const BIDDING = { by: ['carrier'], refusedTo: { owner: 'own_request' }, from: ['open'], to: 'same' } as const;
const AWARDING = { by: ['owner'], to: 'awarded', event: 'tender_awarded' } as const;

function wrongState(action: TenderMove, state: TenderStatus): ErrorKey {
  if (state === 'draft') return 'tender_not_published';
  if (tenderWorkflow.move(action).from.includes('draft')) return 'tender_published';
  if (state === 'open') return 'bids_sealed';
  return state === 'closed' || action === 'bid' ? 'tender_closed' : 'tender_over';
}

export const tenderWorkflow: Workflow<TenderMove, TenderSituation> = new Workflow<
  TenderMove,
  TenderSituation
>(
  {
    edit: { ...OF_A_DRAFT, to: 'same', event: 'tender_edited' },
    delete: { ...OF_A_DRAFT, to: 'removed', event: 'tender_deleted' },
    publish: { ...OF_A_DRAFT, to: 'open', event: 'tender_published' },
    // Its title, notes, close and audience. What carriers bid on is frozen.
    amend: {
      by: ['owner'],
      from: ['open'],
      to: 'same',
      event: 'tender_edited',
      tell: { carrier: 'tender_amended' },
    },
    open_to_market: { by: ['system'], from: ['open'], to: 'same', event: 'opened_to_market' },
    bid: {
      ...BIDDING,
      unless: { tender_closed: ({ isClientBlocked = false }) => isClientBlocked, ...UNVERIFIED },
      event: 'tender_bid_made',
      tell: { client: 'tender_bid_received' },
    },
    withdraw_bid: {
      ...BIDDING,
      // The client has read the first round's.
      unless: { not_allowed_now: ({ hasOwnOffer, isSecondRound }) => !hasOwnOffer || isSecondRound },
      event: 'tender_bid_withdrawn',
      tell: { client: 'tender_bid_withdrawn' },
    },
    close: {
      by: ['owner'],
      from: ['open'],
      to: 'closed',
      event: 'tender_closed',
      tell: { carrier: 'tender_closed_early' },
    },
    run_out: {
      by: ['system'],
      from: ['open'],
      to: 'closed',
      event: 'tender_closed',
      tell: { client: 'tender_closed' },
    },
    second_round: {
      by: ['owner'],
      from: ['closed'],
      to: 'open',
      unless: { ...NO_BIDS, second_round_held: ({ isSecondRound }) => isSecondRound },
      event: 'tender_second_round',
      tell: { carrier: 'tender_second_round' },
    },
    // Those who get a contract hear of that instead.
    award: [
      { ...AWARDING, from: ['closed'], unless: NO_BIDS, tell: { carrier: 'tender_lost' } },
      {
        ...AWARDING,
        from: ['awarded'],
        when: ['the lanes that are left', ({ hasLanesLeft = false }) => hasLanesLeft],
      },
    ],
    cancel: {
      by: ['owner', 'admin'],
      from: ['open', 'closed'],
      to: 'cancelled',
      event: 'tender_cancelled',
      tell: { client: 'tender_cancelled', carrier: 'tender_cancelled' },
    },
  },
  wrongState,
);
