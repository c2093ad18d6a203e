import { endOf, toIso } from '../../../domain/core/calendar.js';
import type { Side } from '../../../domain/core/roles.js';
import { lastReportedIn } from '../../../domain/freight/arrival.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Parties } from '../../core/users/user.mappers.js';
import { stoppageIn, toArrivalView, tripSoFarOf } from '../shipments/arrival.mapper.js';
import { isLateAt } from '../shipments/lateness.js';
import { toPositionView, toSummaryView } from '../shipments/load.mapper.js';
import { carrierIdOf, type Shipment } from '../shipments/shipment.schema.js';
import type { LiveLoadView } from './control-room.views.js';

export function otherPartyOf(shipment: Shipment, side: Side): Id | undefined {
  return side === 'carrier' ? shipment.clientId : carrierIdOf(shipment);
}

function standingOf(
  shipment: Shipment,
  { arrival, lastReported }: Pick<LiveLoadView, 'arrival' | 'lastReported'>,
  now: Date,
): Pick<LiveLoadView, 'standing' | 'dueAt' | 'incident'> {
  const { stage, trip, callOff, award, pickUpEndsAt } = shipment;
  if (stage === 'receiving_offers') return { standing: 'uncovered', dueAt: pickUpEndsAt };
  if (!trip) return { standing: 'unassigned', dueAt: (callOff ?? award)?.confirmBy };
  const incident = stoppageIn(trip, now)?.kind;
  // A truck that is at its pickup is kept waiting, and not missing.
  const isBeingLoaded = stage === 'planned' && lastReported?.isStanding && endOf(trip.delivering) > now;
  if (isLateAt(now, shipment) && !isBeingLoaded)
    return { standing: 'late', incident, dueAt: stage === 'planned' ? pickUpEndsAt : endOf(trip.delivering) };
  if (incident) return { standing: 'stopped', incident };
  if (arrival?.isAfterPromise) return { standing: 'at_risk' };
  if (lastReported?.isStanding) return { standing: 'waiting' };
  return { standing: stage === 'going' ? 'moving' : 'booked' };
}

export function toLiveLoadView(
  shipment: Shipment,
  { side, parties, openCount, now }: { side: Side; parties: Parties; openCount: number; now: Date },
): LiveLoadView {
  const { trip } = shipment;
  const [otherId, reported] = [otherPartyOf(shipment, side), lastReportedIn(tripSoFarOf(shipment))];
  const news = {
    arrival: toArrivalView(shipment, now),
    lastReported: reported && { place: reported.place, at: reported.at, isStanding: reported.isStanding },
  };
  return {
    _id: shipment._id.toHexString(),
    ...toSummaryView(shipment, { isParty: true }),
    ...standingOf(shipment, news, now),
    reference: shipment.reference,
    otherParty: otherId && parties.name(otherId),
    places: shipment.stops.map(({ place }) => place),
    borderPost: shipment.borderPost,
    ...(shipment.stage === 'receiving_offers' && { openCount, offerCount: shipment.pendingBidderIds.length }),
    ...(trip && {
      plateNumber: trip.crew.plateNumber,
      driver: { name: trip.crew.driverName, phoneNumber: trip.crew.driverPhone },
      deliveringTime: toIso(trip.delivering),
    }),
    position: toPositionView(shipment),
    ...news,
  };
}
