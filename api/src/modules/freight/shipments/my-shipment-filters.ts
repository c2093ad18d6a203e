import type { Side } from '../../../domain/core/roles.js';
import { STAGES_OF_STATUS } from '../../../domain/freight/shipments.js';
import type { Actor } from '../../../platform/access/actor.js';
import { definedOnly, matchingWords } from '../../../platform/database/filters.js';
import { carriedBy, IN_DISPUTE, involving, sidesOf } from './shipment-situation.js';
import {
  allOf,
  byIdOr,
  byPartyWords,
  byWholeNumber,
  type Filter,
  IN_FRONT,
  sharedConditions,
} from './shipment-filters.js';
import type { MyShipmentsQuery } from './shipment-list.inputs.js';

const BOOKED_AND_OPEN = ['processing', 'planned', 'going', 'delivered', 'disputed'] as const;

/** An offer with an open counter waits for its carrier instead. */
const HAS_OFFER_TO_WEIGH: Filter = {
  'pendingBidderIds.0': { $exists: true },
  $expr: { $gt: [{ $size: '$pendingBidderIds' }, { $size: { $ifNull: ['$counteredBidderIds', []] } }] },
};

function waitingFor(actor: Actor, query: MyShipmentsQuery, now: Date): Filter {
  if (actor.role === 'admin') return IN_DISPUTE;
  const bySide: Record<Side, Filter> = {
    client: {
      clientId: actor.accountId,
      // Each has a stage or a time, so that an index passes over the loads that are long done.
      $or: [
        { stage: 'delivered' },
        { stage: 'receiving_offers', ...HAS_OFFER_TO_WEIGH },
        { stage: { $in: BOOKED_AND_OPEN }, 'openProposals.turn': 'client' },
        {
          'callOff.failure': { $exists: true },
          'callOff.repostedId': { $exists: false },
          pickUpEndsAt: { $gt: now },
        },
      ],
    },
    carrier: {
      $or: carriedBy(actor.accountId),
      // A deduction waits for a carrier's answer after the delivery.
      stage: { $in: BOOKED_AND_OPEN },
      $nor: [{ stage: { $in: ['delivered', 'disputed'] }, 'openProposals.turn': { $ne: 'carrier' } }],
    },
  };
  return { $or: sidesOf(actor, query.as).map((side) => bySide[side]) };
}

/** A load that is asked for by its number, or as a carrier's own, is never folded into its order. */
function folded(actor: Actor, query: MyShipmentsQuery): Filter | undefined {
  if (!query.byOrder || query.id || byWholeNumber(query.q)) return undefined;
  // An offer that names a truck is on that one load.
  if (query.isMyTurn) return { $or: [IN_FRONT, { offerCount: { $gt: 0 } }] };
  if (query.status ?? query.stage ?? query.carrier ?? query.truck ?? query.q) return IN_FRONT;
  return { $or: [{ 'order.truckNumber': { $not: { $gt: 1 } } }, ...carriedBy(actor.accountId)] };
}

export function myShipmentsFilter(actor: Actor, query: MyShipmentsQuery, now: Date): Filter {
  return allOf(
    involving(actor, query.as),
    sharedConditions(query),
    query.q !== undefined && (byWholeNumber(query.q) ?? byPartyWords(query.q)),
    definedOnly({ stage: query.stage, reference: query.reference, 'callOff.contractId': query.contractId }),
    query.status && { stage: { $in: STAGES_OF_STATUS[query.status] } },
    byIdOr('trip.carrierId', query.carrier, (text) => ({ 'trip.carrierWords': matchingWords(text) })),
    byIdOr('trip.crew.truckId', query.truck, (text) => ({ 'trip.truckWords': matchingWords(text) })),
    query.isMyTurn && waitingFor(actor, query, now),
    folded(actor, query),
  );
}
