import { Injectable } from '@nestjs/common';
import { endOf } from '../../../domain/core/calendar.js';
import type { BorderPost } from '../../../domain/core/catalogues/countries.js';
import { nearestPostFor } from '../../../domain/core/catalogues/distance.js';
import type { WaitingTerms } from '../../../domain/core/waiting-terms.js';
import { found, Refusal } from '../../../domain/errors.js';
import { crossesBorder } from '../../../domain/freight/borders.js';
import { endsOf, latestAt } from '../../../domain/freight/stops.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { RecordNumbers } from '../../../platform/database/record-numbers.js';
import { randomToken } from '../../../platform/secrets.js';
import type { AudienceChoice } from '../../core/network/audience.inputs.js';
import { Audiences } from '../../core/network/audiences.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { derivedFrom } from './derived-fields.js';
import type { LoadDetails } from './load-details.js';
import { NUMBER_PREFIX } from './shipment-filters.js';
import type { Shipment } from './shipment.schema.js';

/** A load, and how many trucks are to carry one like it. */
export interface Order extends AudienceChoice {
  load: LoadDetails;
  truckCount?: number;
  bookNowPriceBaisa?: number;
  waitingTerms?: WaitingTerms;
}

type Routed = Omit<Order, keyof AudienceChoice> & Pick<Shipment, 'audience'>;

@Injectable()
export class ShipmentDrafts {
  constructor(
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly audiences: Audiences,
    private readonly numbers: RecordNumbers,
    private readonly clock: Clock,
  ) {}

  /** An order's loads, numbered but not yet stored. */
  async of(clientId: Id, order: Order, actor?: Actor): Promise<Shipment[]> {
    return found((await this.ofAll(clientId, [order], actor))[0]);
  }

  /** Numbered in the order given. */
  async ofAll(clientId: Id, orders: Order[], actor?: Actor): Promise<Shipment[][]> {
    const parties = await this.users.parties([clientId], actor);
    const { defaultAudience = 'market' } = parties.get(clientId);
    const routed: Routed[] = [];
    for (const { audience, opensToMarketAt, ...order } of orders) {
      const choice = { audience: audience ?? defaultAudience, opensToMarketAt };
      routed.push({
        ...order,
        load: await this.withBorderPost(order.load),
        audience: await this.audiences.edited(
          { clientId },
          choice,
          endOf(latestAt(endsOf(order.load.stops).pickUp)),
        ),
      });
    }
    const clientName = parties.name(clientId);
    const numbers = await this.numbers.several(
      NUMBER_PREFIX,
      orders.reduce((sum, { truckCount = 1 }) => sum + truckCount, 0),
    );
    return routed.map((order) =>
      this.draft(clientId, clientName, order, numbers.splice(0, order.truckCount ?? 1)),
    );
  }

  /** With the post that was named, or else the open one on the shortest road. `kept` may stay although it has closed. */
  async withBorderPost({ borderPost, ...load }: LoadDetails, kept?: BorderPost): Promise<LoadDetails> {
    if (!crossesBorder(load.stops)) return load;
    if (borderPost && borderPost === kept) return { ...load, borderPost };
    const { borderPosts } = await this.settings.current();
    const chosen = borderPost ?? nearestPostFor(load.stops, borderPosts);
    if (!chosen || !borderPosts.includes(chosen)) throw Refusal.at('borderPost', 'border_post_closed');
    return { ...load, borderPost: chosen };
  }

  private draft(
    clientId: Id,
    clientName: string,
    { load, bookNowPriceBaisa, waitingTerms, audience }: Routed,
    numbers: string[],
  ): Shipment[] {
    const [orderId, truckCount] = [newId(), numbers.length];
    return numbers.map((number, index) => ({
      ...load,
      ...derivedFrom({ ...load, number }, clientName),
      ...(truckCount > 1 && { order: { orderId, truckCount, truckNumber: index + 1 } }),
      ...(index > 0 && { isBehind: true }),
      _id: index === 0 ? orderId : newId(),
      number,
      clientId,
      stage: 'receiving_offers',
      version: 1,
      offerCount: 0,
      pendingBidderIds: [],
      bookNowPriceBaisa,
      waitingTerms,
      audience,
      faults: [],
      trackingNonce: randomToken(),
      created_at: this.clock.now(),
    }));
  }
}
