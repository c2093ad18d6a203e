import { servesAt } from '../../../domain/accounts/admin-duties.js';
import { muscatDayOf } from '../../../domain/core/calendar.js';
import { found } from '../../../domain/errors.js';
import { type Side, SIDES } from '../../../domain/core/roles.js';
import { hasDuty } from '../../../domain/accounts/teams.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { RatingView, ReceivedRatingView, TripRatingsView } from './rating.views.js';
import { FIELDS_OF, type Rating, type TripReview } from './trip-review.schema.js';

export function sideIn(review: TripReview, { accountId }: Actor): Side | undefined {
  return SIDES.find((side) => accountId.equals(review[FIELDS_OF[side].account]));
}

function toRatingView({ stars, comment, removedAt, created_at }: Rating): RatingView {
  return { stars, comment, isRemoved: removedAt !== undefined, created_at };
}

export function toTripRatingsView(review: TripReview, reader: Actor, now: Date): TripRatingsView {
  const isPublished = review.publishAt <= now;
  const ownSide = sideIn(review, reader);
  const shown = (side: Side): RatingView | undefined => {
    const rating = review[FIELDS_OF[side].given];
    return rating && (isPublished || side === ownSide) ? toRatingView(rating) : undefined;
  };
  const mayRate = ownSide && !isPublished && !shown(ownSide) && hasDuty(reader.seat, 'operations');
  const mayRemove =
    reader.role === 'admin' &&
    servesAt('operations', reader.adminDuty) &&
    SIDES.some((side) => shown(side)?.stars);
  return {
    shipmentId: review._id.toHexString(),
    byClient: shown('client'),
    byCarrier: shown('carrier'),
    isPublished,
    publishAt: review.publishAt,
    allowedActions: mayRate ? ['rate'] : mayRemove ? ['remove'] : [],
  };
}

export function toReceivedRatingView(review: TripReview, rated: Side, reader: Actor): ReceivedRatingView {
  const { stars, comment } = found(review[FIELDS_OF[rated].received]);
  const namesTrip = reader.role === 'admin' || sideIn(review, reader) === rated;
  return {
    stars: found(stars),
    comment,
    publishedDate: muscatDayOf(review.publishAt),
    shipmentId: namesTrip ? review._id.toHexString() : undefined,
  };
}
