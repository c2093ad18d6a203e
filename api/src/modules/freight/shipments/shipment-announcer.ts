import { Injectable } from '@nestjs/common';
import { countriesAbroadOf } from '../../../domain/freight/borders.js';
import { Clock } from '../../../platform/clock.js';
import { isAmong, toId } from '../../../platform/database/ids.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { Audiences } from '../../core/network/audiences.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { UsersService } from '../../core/users/users.service.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { LaneAlertsService } from '../lane-alerts/lane-alerts.service.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';
import { laneOf } from './shipment-tidings.js';
import { orderIdOf, type Shipment } from './shipment.schema.js';

const ANNOUNCE_SHIPMENT: JobKind<{ shipmentId: string; atMs: number }> = {
  queue: 'fan-out',
  name: 'announce-shipment',
};

/** Tells the carriers with a fitting truck of a load, unless they have chosen other lanes, through the queue. */
@Injectable()
export class ShipmentAnnouncer {
  constructor(
    private readonly queries: ShipmentQueriesService,
    private readonly trucks: TrucksService,
    private readonly users: UsersService,
    private readonly alerts: LaneAlertsService,
    private readonly audiences: Audiences,
    private readonly notifier: Notifier,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  schedule({ _id, clientId }: Shipment): Promise<void> {
    return this.outbox.add(
      ANNOUNCE_SHIPMENT,
      {
        shipmentId: _id.toHexString(),
        atMs: this.clock.now().getTime(),
      },
      clientId,
    );
  }

  @OnJob(ANNOUNCE_SHIPMENT)
  async announce({ shipmentId, atMs }: PayloadOf<typeof ANNOUNCE_SHIPMENT>): Promise<void> {
    const [shipment, at] = [await this.queries.byId(toId(shipmentId)), new Date(atMs)];
    if (shipment.stage === 'cancelled' || !(await this.notifier.mayAnnounceFor(shipment.clientId))) return;
    // Each back-out puts the load on the market anew, for all but those who backed out.
    const backedOut = shipment.faults.filter((fault) => fault.at <= at).map(({ carrierId }) => carrierId);
    const fitting = await this.users.serving(
      await this.trucks.carriersFitting(shipment, at),
      countriesAbroadOf(shipment.stops),
    );
    const groups = await this.alerts.audiencesFor(await this.audiences.seeing(shipment, fitting), [shipment]);
    // Loads that come back to the market are fewer than the whole order.
    const count = backedOut.length === 0 ? shipment.order?.truckCount : undefined;
    // Whoever is asked by name hears of it, whatever its trucks and lanes.
    const named = await this.audiences.seeing(shipment, shipment.audience?.carrierIds ?? []);
    const carrierIds = [...named, ...groups.flatMap((group) => group.carrierIds)];
    await this.notifier.announce(
      carrierIds.filter((id) => !isAmong(backedOut, id)),
      {
        eventKey: `shipment_posted:${orderIdOf(shipment).toHexString()}:${backedOut.length}`,
        key: count ? 'order_posted' : 'shipment_posted',
        params: { ...laneOf(shipment), count },
        senderId: shipment.clientId,
        area: 'carrier',
        objectType: 'shipment',
        objectId: shipment._id,
        reference: shipment.number,
        created_at: at,
      },
    );
  }
}
