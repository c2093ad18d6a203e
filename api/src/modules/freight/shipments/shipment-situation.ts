import type { QueryFilter } from 'mongoose';
import { after, muscatDayOf } from '../../../domain/core/calendar.js';
import { mayEnter, type Side, SIDES } from '../../../domain/core/roles.js';
import { cancellationTermsOf } from '../../../domain/freight/cancellation.js';
import { EXTRA_LIMITS_MS } from '../../../domain/freight/proposals.js';
import { isPartyToShipment } from '../../../domain/freight/shipment-parties.js';
import type { ShipmentSituation } from '../../../domain/freight/shipment-workflow.js';
import type { ShipmentPart } from '../../../domain/freight/shipments.js';
import { STUCK_AFTER_MS } from '../../../domain/freight/trip-limits.js';
import {
  type Report,
  reportAt,
  reportOf,
  tripStepsIn,
  turnProblemOf,
} from '../../../domain/freight/trip-steps.js';
import { breakdownOf, shareOf } from '../../../domain/ledger/charges.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Id, isAmong } from '../../../platform/database/ids.js';
import { carrierIdOf, type Shipment, tripOf } from './shipment.schema.js';

/** Who makes a move: a user, whoever holds the driver link, or a sweep. */
export type Mover = Actor | 'driver' | 'system';

export function sidesOf({ role }: Actor, side?: Side): Side[] {
  return side ? [side] : SIDES.filter((each) => mayEnter(role, each));
}

/** Any of these makes a shipment a carrier's. */
export function carriedBy(carrierId: Id): QueryFilter<Shipment>[] {
  return [
    { 'trip.carrierId': carrierId },
    { 'callOff.carrierId': carrierId },
    { 'award.carrierId': carrierId },
  ];
}

/** The shipments that an actor posted or has the trip of. */
export function involving(actor: Actor, side?: Side): QueryFilter<Shipment> {
  if (actor.role === 'admin') return {};
  const bySide = { client: [{ clientId: actor.accountId }], carrier: carriedBy(actor.accountId) };
  return { $or: sidesOf(actor, side).flatMap((each) => bySide[each]) };
}

/** What keeps a load in a carrier's sight, whatever its audience. */
export function knownTo(actor: Actor): QueryFilter<Shipment>[] {
  return [
    involving(actor),
    { pendingBidderIds: actor.accountId },
    { 'callOff.passed.carrierId': actor.accountId },
  ];
}

export function partOf({ role, accountId }: Actor, shipment: Shipment): ShipmentPart {
  if (role === 'admin') return 'admin';
  if (shipment.clientId.equals(accountId)) return 'owner';
  if (accountId.equals(carrierIdOf(shipment))) return 'haulier';
  return isAmong(shipment.pendingBidderIds, accountId) ? 'bidder' : 'carrier';
}

export function isParty(actor: Actor, shipment: Shipment): boolean {
  return isPartyToShipment(partOf(actor, shipment));
}

/** `report` is the step of the road that is asked about. For a trip under way that is the delivery, unless one is named. */
export function situationOf(mover: Mover, shipment: Shipment, now: Date, report?: Report): ShipmentSituation {
  const { callOff, stops } = shipment;
  const asked = report ?? (shipment.stage === 'going' ? reportOf('deliver', stops) : undefined);
  const confirmBy = (callOff ?? shipment.award)?.confirmBy;
  const part = typeof mover === 'string' ? mover : partOf(mover, shipment);
  const { steps = [], settlesAt, doubt, isDisputed = false } = shipment.trip ?? {};
  return {
    state: shipment.stage,
    part: part === 'bidder' ? 'carrier' : part,
    hasOwnOffer: part === 'bidder',
    hasPendingOffers: shipment.pendingBidderIds.length > 0,
    hasBookNowPrice: shipment.bookNowPriceBaisa !== undefined,
    hasBackedOut:
      typeof mover !== 'string' && shipment.faults.some(({ carrierId }) => carrierId.equals(mover.accountId)),
    isPickupDayHere: shipment.pickUpDate.day <= muscatDayOf(now),
    hasPickupPassed: shipment.pickUpEndsAt <= now,
    isDisputeWindowOver: settlesAt !== undefined && settlesAt <= now,
    isDoubtful: doubt !== undefined,
    isDisputedOnTheWay: isDisputed,
    isLongPastPickup: after(shipment.pickUpEndsAt, STUCK_AFTER_MS.writtenOff) <= now,
    stepsTaken: tripStepsIn(steps, stops).map(([step]) => step),
    turnProblem: asked && turnProblemOf(asked, steps, stops),
    isAtLastStop: asked?.stopIndex === stops.length - 1,
    crossesBorder: shipment.borderPost !== undefined,
    isPastClaims: shipment.endedAt && after(shipment.endedAt, EXTRA_LIMITS_MS.claim) <= now,
    isUnlikeItsOrder: !callOff && shipment.order?.isUnlike,
    isDueToOpen: shipment.audience?.opensAt && shipment.audience.opensAt <= now,
    isCallOff: callOff !== undefined,
    isPastConfirmBy: confirmBy !== undefined && confirmBy <= now,
    hasFailed: callOff?.failure !== undefined,
    isReposted: callOff?.repostedId !== undefined,
  };
}

export interface CancellationQuote {
  feeBps: number;
  /** The fee is an ordinary charge on this smaller price. */
  priceBaisa: number;
  totalBaisa: number;
  isNoShow: boolean;
}

/** For a planned shipment. */
export function cancellationQuoteOf(shipment: Shipment, now: Date): CancellationQuote {
  const { plannedAt, steps, terms, leastFeeBps, priceBaisa: agreedBaisa } = tripOf(shipment);
  const arrivedAt = reportAt(steps, 'arrived', 0)?.recordedAt;
  const { feeBps, isNoShow } = cancellationTermsOf(
    {
      ...terms,
      pickUp: shipment.pickUpDate,
      pickUpUntil: shipment.stops[0]?.until,
      plannedAt,
      arrivedAt,
      leastFeeBps,
    },
    now,
  );
  const { priceBaisa, totalBaisa } = breakdownOf(shareOf(agreedBaisa, feeBps), terms);
  return { feeBps, priceBaisa, totalBaisa, isNoShow };
}

export function isInDispute({ stage, trip }: Shipment): boolean {
  return stage === 'disputed' || (stage === 'going' && trip?.isDisputed === true);
}

/** The same, as a query. */
export const IN_DISPUTE: QueryFilter<Shipment> = {
  $or: [{ stage: 'disputed' }, { stage: 'going', 'trip.isDisputed': true }],
};
