import { Injectable } from '@nestjs/common';
import { waitingTermsAfter } from '../../../domain/core/waiting-terms.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { randomToken } from '../../../platform/secrets.js';
import { loadProblemsOf, namerFor } from './load-checks.js';
import { loadOf } from './load-details.js';
import { ShipmentAnnouncer } from './shipment-announcer.js';
import { type Order, ShipmentDrafts } from './shipment-drafts.js';
import { ShipmentMoves } from './shipment-moves.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';
import type { OrderInput } from './shipment.inputs.js';
import { ShipmentMapper } from './shipment.mapper.js';
import type { Shipment } from './shipment.schema.js';
import type { ShipmentView } from './shipment.views.js';

/** Posting a load to the market. */
@Injectable()
export class ShipmentsService {
  constructor(
    private readonly moves: ShipmentMoves,
    private readonly queries: ShipmentQueriesService,
    private readonly mapper: ShipmentMapper,
    private readonly announcer: ShipmentAnnouncer,
    private readonly limits: RateLimits,
    private readonly drafts: ShipmentDrafts,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async create(actor: Actor, input: OrderInput): Promise<ShipmentView> {
    return this.post(actor, await this.orderIn(actor, input));
  }

  /** Reads and checks what was sent, for the market or for a contract. */
  async orderIn({ accountId }: Actor, input: OrderInput): Promise<Order> {
    const [load, { truckCount = 1 }] = [loadOf(input), input];
    Refusal.throwIfAny(loadProblemsOf(load, this.clock.now(), namerFor(input), truckCount));
    if (truckCount > 1)
      await this.limits.count('ordered_trucks_by_account', accountId.toHexString(), truckCount);
    return {
      load,
      truckCount,
      bookNowPriceBaisa: input.bookNowPrice,
      waitingTerms: waitingTermsAfter(input),
      audience: input.audience,
      opensToMarketAt: input.opensToMarketAt,
    };
  }

  /** Answers the order's first load. */
  async post(actor: Actor, order: Order): Promise<ShipmentView> {
    return this.mapper.one(actor, await this.make(actor, actor.accountId, order));
  }

  async make(mover: Actor | 'system', clientId: Id, order: Order): Promise<Shipment> {
    const drafts = await this.drafts.of(clientId, order, mover === 'system' ? undefined : mover);
    return this.transactions.run(async () => {
      const [first, ...others] = [found(drafts[0]), ...drafts.slice(1)];
      await this.moves.insert(mover, first, { event: 'shipment_posted' });
      if (others.length > 0) await this.moves.insertAll(mover, others);
      await this.announcer.schedule(first);
      return first;
    });
  }

  renewTrackingLink(actor: Actor, id: Id): Promise<ShipmentView> {
    return this.transactions.run(async () => {
      const shipment = await this.queries.own(actor, id, 'client');
      return this.mapper.one(actor, await this.moves.setTrackingNonce(actor, shipment, randomToken()));
    });
  }
}
