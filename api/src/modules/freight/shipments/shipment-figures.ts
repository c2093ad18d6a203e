import { Injectable } from '@nestjs/common';
import { after, type Day, DAY_MS, MINUTE_MS } from '../../../domain/core/calendar.js';
import { mainCodeOf, mainLaneOf } from '../../../domain/core/catalogues/places.js';
import type { Absence } from '../../../domain/fleet/availability.js';
import { loadsFitting } from '../../../domain/fleet/fleet.js';
import type { FaultKind } from '../../../domain/freight/call-offs.js';
import { type PaidPrice, PRICE_GUIDE } from '../../../domain/freight/price-guide.js';
import type { Lane } from '../../../domain/freight/return-loads.js';
import { SHIPMENT_STAGES, STAGES_OF_STATUS } from '../../../domain/freight/shipments.js';
import { Clock } from '../../../platform/clock.js';
import { between, countIf, definedOnly, withinDays } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { NEWEST_FIRST } from '../../../platform/database/paging.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import type { Days } from '../../ledger/ledger-queries.js';
import type { Trip } from '../trips/trip.schema.js';
import { freeFor } from './open-load-filters.js';
import { pickedUpOn } from './shipment-filters.js';
import { Shipment } from './shipment.schema.js';

type Fill = Record<'filled' | 'unfilled', number>;
type FaultSums = Record<'backOutCount' | 'noShowCount' | 'missedCallOffCount', number>;
type LaneCount = Record<'from' | 'to', string> & { loads: number };
type Sample = (PaidPrice & { estimatedKm: number })[];
export type OpenLoad = Lane & { _id: Id; day: Day };

/** What a carrier's truck could take, and when. */
export interface Takeable {
  carrierId: Id;
  truckTypes: string[];
  maxWeightKg: number;
  firstDay: Day;
  lastDay: Day;
  openAfter: Date;
  /** The days of its other trips, and its absences. */
  taken: Absence[];
}

/** Sums and samples over the whole market, each worked out by the database. */
@Injectable()
export class ShipmentFigures {
  constructor(
    @InjectReader(Shipment) private readonly shipments: Reader<Shipment>,
    private readonly clock: Clock,
  ) {}

  /** Between main places: a locality counts with its wilayat. */
  async lanesOn(day: Day): Promise<LaneCount[]> {
    const exact = await this.shipments.aggregate<LaneCount>([
      { $match: { created_at: withinDays(day, day) } },
      { $group: { _id: { from: '$pickUpPlace', to: '$dropOffPlace' }, loads: { $sum: 1 } } },
      { $project: { _id: 0, from: '$_id.from', to: '$_id.to', loads: 1 } },
    ]);
    const lanes = new Map<string, LaneCount>();
    for (const lane of exact) {
      const [from, to] = [mainCodeOf(lane.from), mainCodeOf(lane.to)];
      const key = `${from} ${to}`;
      lanes.set(key, { from, to, loads: lane.loads + (lanes.get(key)?.loads ?? 0) });
    }
    return [...lanes.values()];
  }

  minutesToFirstOfferOn(day: Day): Promise<{ _id: number; count: number }[]> {
    return this.shipments.aggregate([
      { $match: { firstOfferAt: withinDays(day, day) } },
      {
        $group: {
          _id: { $round: { $divide: [{ $subtract: ['$firstOfferAt', '$created_at'] }, MINUTE_MS] } },
          count: { $sum: 1 },
        },
      },
    ]);
  }

  /** Of spot loads only. One that its client withdrew before pickup, and one that is still open, count neither way. */
  async fillOn(day: Day): Promise<Fill> {
    const hasTrip = { $gt: ['$trip', null] };
    const hasLapsed = { $gte: [{ $ifNull: ['$endedAt', this.clock.now()] }, '$pickUpEndsAt'] };
    const [fill] = await this.shipments.aggregate<Fill>([
      {
        $match: {
          // Naming every stage lets the index serve.
          stage: { $in: [...SHIPMENT_STAGES] },
          ...pickedUpOn(day),
          callOff: { $exists: false },
        },
      },
      {
        $group: {
          _id: null,
          filled: { $sum: { $toInt: hasTrip } },
          unfilled: { $sum: { $toInt: { $and: [{ $not: hasTrip }, hasLapsed] } } },
        },
      },
    ]);
    return { filled: fill?.filled ?? 0, unfilled: fill?.unfilled ?? 0 };
  }

  faultsOf(ids: Id[]): Promise<(FaultSums & { _id: Id })[]> {
    const countOf = (...kinds: FaultKind[]): { $sum: object } => countIf({ $in: ['$faults.kind', kinds] });
    return this.shipments.aggregate([
      { $match: { 'faults.carrierId': { $in: ids } } },
      { $unwind: '$faults' },
      {
        $group: {
          _id: '$faults.carrierId',
          backOutCount: countOf('back_out', 'unassigned'),
          noShowCount: countOf('no_show'),
          missedCallOffCount: countOf('declined', 'timed_out'),
        },
      },
    ]);
  }

  /** By lane and contract: the loads that its carrier has, and those that it did not take. */
  askedOnLanes(
    laneIds: Id[],
    { from, to }: Days,
  ): Promise<{ _id: Record<'laneId' | 'contractId', Id>; loads: number; refused: number }[]> {
    const last = {
      contractId: '$callOff.contractId',
      failure: '$callOff.failure',
      isCarried: { $ne: ['$stage', 'cancelled'] },
    };
    return this.shipments.aggregate([
      {
        $match: {
          'callOff.laneId': { $in: laneIds },
          ...definedOnly({ 'pickUpDate.day': between(from, to) }),
        },
      },
      {
        $project: {
          laneId: '$callOff.laneId',
          asked: { $concatArrays: [{ $ifNull: ['$callOff.passed', []] }, [last]] },
        },
      },
      { $unwind: '$asked' },
      {
        $group: {
          _id: { laneId: '$laneId', contractId: '$asked.contractId' },
          loads: countIf('$asked.isCarried'),
          refused: countIf({ $in: ['$asked.failure', ['declined', 'timed_out']] }),
        },
      },
    ]);
  }

  /** Call-offs are left out, since they repeat one contract's price. */
  pricesPaid(truckType: string, trips: Lane | { leastKm: number; mostKm: number }): Promise<Sample> {
    const [filter, index] =
      'leastKm' in trips
        ? [{ estimatedKm: between(trips.leastKm, trips.mostKm) }, 'settled_by_length']
        : [{ mainLane: mainLaneOf(trips.pickUpPlace, trips.dropOffPlace) }, 'settled_by_lane'];
    const $match = {
      ...filter,
      stage: 'settled',
      'callOff.contractId': null,
      truckType: { $in: loadsFitting([truckType]).flatMap(({ truckTypes }) => truckTypes) },
      endedAt: { $gte: after(this.clock.now(), -PRICE_GUIDE.days * DAY_MS) },
    };
    return this.shipments.aggregate(
      [
        { $match },
        { $sort: { endedAt: -1 } },
        { $limit: PRICE_GUIDE.mostLoads },
        {
          $project: {
            _id: 0,
            clientId: { $toString: '$clientId' },
            carrierId: { $toString: '$trip.carrierId' },
            priceBaisa: '$trip.priceBaisa',
            estimatedKm: 1,
          },
        },
      ],
      index,
    );
  }

  /** Among a client's latest loads, those that were delivered and whose truck arrived at one of these places. */
  tripsCalling(
    clientId: Id,
    places: string[],
    latest: number,
  ): Promise<(Pick<Shipment, 'stops'> & { trip: Pick<Trip, 'carrierId' | 'steps' | 'delivering'> })[]> {
    return this.shipments.aggregate([
      { $match: { clientId } },
      { $sort: NEWEST_FIRST },
      { $limit: latest },
      {
        $match: {
          stage: { $in: STAGES_OF_STATUS.completed },
          'stops.place': { $in: places },
          'trip.steps.step': 'arrived',
        },
      },
      { $project: { stops: 1, trip: { carrierId: 1, steps: 1, delivering: 1 } } },
    ]);
  }

  openLoads(
    takeable: Takeable,
    ends: { pickUpPlaces: string[]; dropOffPlaces: string[] },
  ): Promise<OpenLoad[]> {
    const $match = {
      stage: 'receiving_offers',
      'pickUpDate.day': between(takeable.firstDay, takeable.lastDay),
      pickUpEndsAt: { $gt: takeable.openAfter },
      truckType: { $in: takeable.truckTypes },
      weightKg: { $lte: takeable.maxWeightKg },
      clientId: { $ne: takeable.carrierId },
      isBehind: { $ne: true },
      pickUpPlace: { $in: ends.pickUpPlaces },
      dropOffPlace: { $in: ends.dropOffPlaces },
      ...freeFor(takeable.taken),
    };
    return this.shipments.aggregate(
      [{ $match }, { $project: { pickUpPlace: 1, dropOffPlace: 1, day: '$pickUpDate.day' } }],
      'open_by_lane',
    );
  }
}
