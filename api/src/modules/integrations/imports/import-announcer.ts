import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { found } from '../../../domain/errors.js';
import { loadsFitting } from '../../../domain/fleet/fleet.js';
import { Clock } from '../../../platform/clock.js';
import { toId } from '../../../platform/database/ids.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { Audiences } from '../../core/network/audiences.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { UsersService } from '../../core/users/users.service.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { LaneAlertsService } from '../../freight/lane-alerts/lane-alerts.service.js';
import type { ShipmentOutline } from '../../freight/shipments/shipment-outline.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';
import { Import, ImportRow } from './import.schema.js';

const ANNOUNCE_IMPORT: JobKind<{ importId: string }> = { queue: 'fan-out', name: 'announce-import' };

/** What all of an import's digests have in common. */
interface Occasion {
  importId: string;
  name: string;
  at: Date;
}

/** What decides which carriers can take a load, besides their trucks. An import names no carriers. */
function reachOf({ countries, audience }: ShipmentOutline): string {
  return [...countries, ...(audience ? [audience.kind] : [])].join(':');
}

/** Tells each carrier of an import's loads at once, in place of a notification for each. */
@Injectable()
export class ImportAnnouncer {
  constructor(
    @InjectModel(Import.name) private readonly imports: Model<Import>,
    @InjectModel(ImportRow.name) private readonly rows: Model<ImportRow>,
    private readonly shipments: ShipmentOutlines,
    private readonly trucks: TrucksService,
    private readonly users: UsersService,
    private readonly alerts: LaneAlertsService,
    private readonly audiences: Audiences,
    private readonly notifier: Notifier,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  schedule({ _id, accountId }: Import): Promise<void> {
    return this.outbox.add(ANNOUNCE_IMPORT, { importId: _id.toHexString() }, accountId);
  }

  @OnJob(ANNOUNCE_IMPORT)
  async announce({ importId }: PayloadOf<typeof ANNOUNCE_IMPORT>): Promise<void> {
    const job = await this.imports.findById(toId(importId)).lean();
    if (!job?.counts.added) return;
    const ids = await this.rows.distinct('recordId', { importId: job._id, outcome: 'added' });
    const loads = await this.shipments.byIds(ids);
    const name = await this.users.nameOf(job.accountId);
    const occasion = { importId, name, at: this.clock.now() };
    await this.tellContractors(
      occasion,
      loads.filter(({ stage }) => stage === 'processing'),
    );
    const open = loads.filter(({ stage }) => stage === 'receiving_offers');
    if (open.length === 0 || !(await this.notifier.mayAnnounceFor(job.accountId))) return;
    for (const reach of new Set(open.map(reachOf)))
      await this.tellMarket(
        occasion,
        open.filter((load) => reachOf(load) === reach),
      );
  }

  private async tellContractors({ importId, name, at }: Occasion, loads: ShipmentOutline[]): Promise<void> {
    const callOffs = loads.flatMap(({ callOff }) => callOff ?? []);
    const onePerContract = new Map(callOffs.map((callOff) => [callOff.contractNumber, callOff]));
    for (const { contractId, contractNumber, carrierId } of onePerContract.values()) {
      await this.notifier.announce([carrierId], {
        eventKey: `call_offs_imported:${importId}:${contractNumber}`,
        key: 'call_offs_imported',
        params: { name, count: callOffs.filter((each) => each.contractNumber === contractNumber).length },
        area: 'carrier',
        objectType: 'contract',
        objectId: contractId,
        reference: contractNumber,
        created_at: at,
      });
    }
  }

  /** For loads of the same reach. Each carrier is told how many fit its own trucks and lanes, and is led to the first of them. */
  private async tellMarket({ importId, name, at }: Occasion, loads: ShipmentOutline[]): Promise<void> {
    const first = found(loads[0]);
    for (const { truckTypes, carrierIds } of await this.trucks.carriersByFleet()) {
      const families = loadsFitting(truckTypes);
      const fitting = loads.filter(({ truckType, weightKg }) =>
        families.some((family) => weightKg <= family.maxWeightKg && family.truckTypes.includes(truckType)),
      );
      if (fitting.length === 0) continue;
      const others = await this.users.serving(
        await this.audiences.seeing(first, carrierIds),
        first.countries,
      );
      for (const audience of await this.alerts.audiencesFor(others, fitting)) {
        await this.notifier.announce(audience.carrierIds, {
          eventKey: ['shipments_imported', importId, reachOf(first)].filter(Boolean).join(':'),
          key: 'shipments_imported',
          params: { name, count: audience.loads.length },
          senderId: first.clientId,
          area: 'carrier',
          objectType: 'shipment',
          objectId: found(audience.loads[0])._id,
          created_at: at,
        });
      }
    }
  }
}
