import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { after, HOUR_MS, muscatDayOf, muscatTimeOf } from '../../../domain/core/calendar.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { Notifier, reminderOf } from '../../core/notifications/notifier.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { partOf } from '../shipments/shipment-situation.js';
import { dealOn } from '../shipments/shipment-tidings.js';
import { tripOf } from '../shipments/shipment.schema.js';
import { ProposalMoves } from './proposal-moves.js';
import { ProposalMapper } from './proposal.mapper.js';
import { Proposal } from './proposal.schema.js';
import type { ProposalView } from './proposal.views.js';

/** Before silence settles a delivery. */
const DEDUCTION_WARNING_MS = 12 * HOUR_MS;

@Injectable()
export class ProposalQueriesService {
  constructor(
    @InjectReader(Proposal) private readonly reader: Reader<Proposal>,
    @InjectModel(Proposal.name) private readonly proposals: Model<Proposal>,
    private readonly moves: ProposalMoves,
    private readonly mapper: ProposalMapper,
    private readonly shipments: ShipmentQueriesService,
    private readonly notifier: Notifier,
    private readonly clock: Clock,
  ) {}

  async read(actor: Actor, id: Id): Promise<ProposalView> {
    return this.mapper.one(actor, await this.moves.visibleTo(actor, id));
  }

  /** A carrier does not see what was proposed with one that had the load before it. */
  async listOnShipment(actor: Actor, shipmentId: Id, query: PageQuery): Promise<Page<ProposalView>> {
    const isHaulier = partOf(actor, await this.shipments.own(actor, shipmentId)) === 'haulier';
    const filter = { shipmentId, ...(isHaulier && { carrierId: actor.accountId }) };
    return this.mapper.page(actor, await findPage(this.proposals, filter, query));
  }

  /** A pending deduction holds nothing up, which its client may not expect. */
  @Sweep('remind-deductions')
  async remindOfDeductions(): Promise<void> {
    const soon = after(this.clock.now(), DEDUCTION_WARNING_MS);
    for await (const batch of this.reader.batches({
      stage: 'pending',
      kind: 'deduction',
      proposedBy: 'client',
    })) {
      const shipments = await this.shipments.byIds(batch.map(({ shipmentId }) => shipmentId));
      await this.notifier.remind(
        shipments.flatMap((shipment) => {
          const { settlesAt, doubt, carrierId } = tripOf(shipment);
          if (shipment.stage !== 'delivered' || doubt || !settlesAt || settlesAt > soon) return [];
          const { accounts, ...subject } = dealOn(shipment, carrierId, {
            day: muscatDayOf(settlesAt),
            text: muscatTimeOf(settlesAt),
          });
          return reminderOf(
            'reminder_deduction_unanswered',
            [shipment._id],
            'client',
            shipment.clientId,
            subject,
          );
        }),
      );
    }
  }
}
