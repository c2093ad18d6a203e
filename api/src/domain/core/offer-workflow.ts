import { found } from '../errors.js';
import type { CounterAction, CounterStatus, Negotiable } from './counter-offers.js';
import { LIMITS } from './limits.js';
import { OFFER_OBSTACLES, type OfferObstacle } from './offers.js';
import type { Move, Outcome, Workflow } from './workflow.js';

/** What a load's or a contract's table needs to know of a carrier that would make an offer. */
export interface Bidding {
  hasOwnOffer: boolean;
  /** The market takes verified carriers only, and this one is not. */
  needsVerifying?: boolean;
  /** Nobody could accept the offer. Only `allowedActions` looks this up, since the API has always taken such offers. */
  isClientBlocked?: boolean;
}

export const UNVERIFIED = {
  carrier_not_verified: ({ needsVerifying = false }: Bidding): boolean => needsVerifying,
};

export type SharedOfferAction = 'edit' | 'reject' | 'withdraw' | CounterAction;

export interface OfferSituation<Stage extends string = string> {
  state: Stage;
  part: 'owner' | 'bidder' | 'admin';
  counterCount: number;
  lastCounter: CounterStatus | undefined;
  /** But for `load_changed`, only `allowedActions` looks this up. Accepting finds it out afresh, and names the field at fault. */
  obstacle?: OfferObstacle;
}

/** The conditions of the rows that close a deal, or agree on its price. */
export function obstructedBy(obstacles: readonly OfferObstacle[]): Move<OfferSituation>['unless'] {
  return Object.fromEntries(
    obstacles.map((each) => [each, ({ obstacle }: OfferSituation) => obstacle === each]),
  );
}

interface Stages<S extends OfferSituation> {
  /** The one stage in which the price is still open. */
  bargaining: S['state'];
  pending: readonly S['state'][];
  rejected: S['state'];
}

/** The rows that offers on loads and on contracts both have. `unless` blocks those that touch the price. */
export function sharedOfferRows<S extends OfferSituation>(
  { bargaining, pending, rejected }: Stages<S>,
  unless: Move<S>['unless'] = {},
): Workflow<SharedOfferAction, S>['table'] {
  const inPlace = { by: ['bidder'], from: [bargaining], to: 'same', unless } as const;

  const unobstructed = obstructedBy(OFFER_OBSTACLES);
  const answer: Omit<Move<S>, keyof Outcome> = {
    ...inPlace,
    unless: {
      ...unless,
      offer_changed: ({ lastCounter }) => lastCounter === 'revised',
      no_open_counter: ({ lastCounter }) => lastCounter !== 'open',
    },
  };
  return {
    edit: [
      {
        ...inPlace,
        when: ['answering a counter', ({ lastCounter }) => lastCounter === 'open'],
        event: 'offer_edited',
        tell: { client: 'counter_revised' },
      },
      { ...inPlace, event: 'offer_edited', tell: { client: 'offer_edited' } },
    ],
    counter: {
      ...inPlace,
      by: ['owner'],
      unless: {
        ...unless,
        ...unobstructed,
        too_many_counters: ({ counterCount }) => counterCount >= LIMITS.countersPerOffer,
      },
      event: 'offer_countered',
      tell: { carrier: 'offer_countered' },
    },
    accept_counter: {
      ...answer,
      unless: { ...answer.unless, ...unobstructed },
      event: 'counter_accepted',
      tell: { client: 'counter_accepted' },
    },
    decline_counter: { ...answer, event: 'counter_declined', tell: { client: 'counter_declined' } },
    reject: {
      by: ['owner', 'admin'],
      from: pending,
      to: rejected,
      event: 'offer_rejected',
      tell: { carrier: 'offer_rejected', client: 'offer_rejected_by_admin' },
    },
    withdraw: {
      by: ['bidder'],
      from: pending,
      to: 'removed',
      event: 'offer_withdrawn',
      tell: { client: 'offer_withdrawn' },
    },
  };
}

/** The rows of an offer that is kept under review, and so learns that it cannot be accepted before anybody tries. */
export function reviewRows<S extends OfferSituation>(
  pending: readonly S['state'][],
): Workflow<'obstruct' | 'clear', S>['table'] {
  const bySystem = { by: ['system'], from: pending, to: 'same' } as const;
  return {
    obstruct: { ...bySystem, event: 'offer_obstructed', tell: { client: 'offer_unavailable' } },
    clear: {
      ...bySystem,
      event: 'offer_cleared',
      tell: { client: 'offer_available', carrier: 'offer_stands_again' },
    },
  };
}

/** The price that a move's timeline row and notification name: the counter's when the move is about one. */
export function priceNamedBy({ event }: Outcome, offer: Negotiable): number {
  const isAboutCounter = event === 'offer_countered' || event === 'counter_declined';
  return (isAboutCounter ? found(offer.counters?.at(-1)) : offer).priceBaisa;
}
