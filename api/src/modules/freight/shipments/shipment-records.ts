import { Injectable } from '@nestjs/common';
import { type Day, MINUTE_MS, muscatDayOf } from '../../../domain/core/calendar.js';
import { found } from '../../../domain/errors.js';
import { STAGES_OF_STATUS } from '../../../domain/freight/shipments.js';
import { destinationOf, type Stop } from '../../../domain/freight/stops.js';
import { withinDays } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import type { Days } from '../../ledger/ledger-queries.js';
import { deliveryOf, wasOnTime, Shipment, tripOf } from './shipment.schema.js';
import { clocksOf, siteOf } from './stop-clocks.js';

/** What a charge is filed under in its parties' reports. */
export interface Filing {
  _id: Id;
  costCentre?: string;
  plateNumber?: string;
}

export interface Visit extends Pick<Stop, 'place' | 'address'> {
  site: string;
  minutes: number;
  /** Those beyond the free hours. */
  paidMinutes: number;
}

export interface DeliveredLoad {
  day: Day;
  carrierId: Id;
  origin: string;
  destination: string;
  truckType: string;
  /** Absent for a load with stops between, which a lane's price does not describe. */
  lanePriceBaisa?: number;
  isOnTime: boolean;
  visits: Visit[];
}

function deliveredLoadOf(shipment: Shipment): DeliveredLoad {
  const [{ stops, truckType }, trip, endedAt] = [shipment, tripOf(shipment), found(shipment.endedAt)];
  const visits = clocksOf(shipment, endedAt).flatMap(({ stopIndex, startsAt, leftAt, paidMinutes }) => {
    const { place, address } = found(stops[stopIndex]);
    if (!leftAt) return [];
    return {
      place,
      address,
      site: siteOf({ place, address }),
      minutes: Math.max(+leftAt - +startsAt, 0) / MINUTE_MS,
      paidMinutes,
    };
  });
  return {
    day: muscatDayOf(endedAt),
    carrierId: trip.carrierId,
    origin: shipment.pickUpPlace,
    destination: destinationOf(stops).place,
    truckType,
    lanePriceBaisa: stops.length === 2 ? trip.priceBaisa : undefined,
    isOnTime: wasOnTime(shipment),
    visits,
  };
}

/** What an account's own reports read of its shipments. */
@Injectable()
export class ShipmentRecords {
  constructor(@InjectReader(Shipment) private readonly shipments: Reader<Shipment>) {}

  filingsOf(ids: Id[]): Promise<Filing[]> {
    return this.shipments.aggregate([
      { $match: { _id: { $in: ids } } },
      { $project: { costCentre: 1, plateNumber: '$trip.crew.plateNumber' } },
    ]);
  }

  async *deliveredFor(clientId: Id, { from, to }: Days): AsyncGenerator<DeliveredLoad> {
    const filter = {
      clientId,
      endedAt: { $exists: true, ...withinDays(from, to) },
      stage: { $in: STAGES_OF_STATUS.completed },
    };
    for await (const shipments of this.shipments.batches(filter))
      yield* shipments.filter((shipment) => deliveryOf(shipment)).map(deliveredLoadOf);
  }
}
