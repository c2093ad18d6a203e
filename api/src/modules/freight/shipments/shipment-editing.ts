import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { changedBy, type Patch, patched } from '../../../platform/database/patch.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { UsersService } from '../../core/users/users.service.js';
import { derivedFrom } from './derived-fields.js';
import { containerProblemsOf, loadProblemsOf, namerFor } from './load-checks.js';
import { editedLoad, type LoadDetails, loadIn } from './load-details.js';
import { OrderKeeping } from './order-keeping.js';
import { ShipmentAnnouncer } from './shipment-announcer.js';
import { ShipmentDrafts } from './shipment-drafts.js';
import { ShipmentMoves, type ShipmentStep } from './shipment-moves.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';
import { UpdateShipmentInput } from './shipment.inputs.js';
import { ShipmentMapper } from './shipment.mapper.js';
import { carrierIdOf, type Shipment } from './shipment.schema.js';
import { ShipmentView } from './shipment.views.js';

/** These are one truck's own, also within an order. */
const OF_ONE_TRUCK = ['containerNumber', 'containerSeal'] as const;

/** What carriers bid on. The rest stays editable. */
function termsIn({
  reference,
  containerNumber,
  containerSeal,
  containerFreeUntil,
  stops,
  ...terms
}: LoadDetails): object {
  return { ...terms, stops: stops.map(({ contactName, contactPhone, ...stop }) => stop) };
}

/** What decides whose trucks and lanes a load fits. */
function audienceOf({ truckType, weightKg, stops }: LoadDetails): string {
  return [truckType, weightKg, ...stops.map(({ place }) => place)].join();
}

/** The write that makes one load into another. */
function patchFrom(before: LoadDetails, after: LoadDetails): Patch<Shipment> {
  return { ...Object.fromEntries(Object.keys(before).map((field) => [field, null])), ...after };
}

function withOwn(load: LoadDetails, own: LoadDetails): LoadDetails {
  return patched(load, Object.fromEntries(OF_ONE_TRUCK.map((field) => [field, own[field] ?? null])));
}

type Edit = 'edit' | 'edit_contacts' | 'set_book_now';

/** Changing a load, and with it the other loads of its order, so that they stay alike. */
@Injectable()
export class ShipmentEditing {
  constructor(
    private readonly moves: ShipmentMoves,
    private readonly queries: ShipmentQueriesService,
    private readonly orders: OrderKeeping,
    private readonly drafts: ShipmentDrafts,
    private readonly mapper: ShipmentMapper,
    private readonly announcer: ShipmentAnnouncer,
    private readonly users: UsersService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  update(actor: Actor, id: Id, input: UpdateShipmentInput): Promise<ShipmentView> {
    return this.transactions.run(async () => {
      const before = await this.queries.own(actor, id, 'client');
      const was = loadIn(before);
      const load = await this.drafts.withBorderPost(editedLoad(was, input), was.borderPost);
      const price = { bookNowPriceBaisa: input.bookNowPrice };
      const isRepriced = changedBy<Shipment>(before, price).length > 0;
      const changesTerms = !isDeepStrictEqual(termsIn(was), termsIn(load));
      const begin = (action: Edit): ShipmentStep =>
        this.moves.begin(actor, action, before, input.expectedVersion);
      // A new price has to be allowed in its own right, also as part of a wider edit.
      const repricing = isRepriced ? begin('set_book_now') : undefined;
      const step = changesTerms ? begin('edit') : (repricing ?? begin('edit_contacts'));
      if (!isRepriced && isDeepStrictEqual(was, load)) return this.mapper.one(actor, before);
      const others = (await this.orders.loadsWith(before)).filter(
        ({ _id, stage }) => !_id.equals(id) && stage !== 'cancelled',
      );
      if (changesTerms) for (const other of others) this.moves.begin(actor, 'edit', other);
      Refusal.throwIfAny(
        changesTerms ? loadProblemsOf(load, this.clock.now(), namerFor(input)) : containerProblemsOf(load),
      );

      const clientName = await this.users.nameOf(before.clientId);
      const write = (own: ShipmentStep, details: LoadDetails, withPrice: boolean): Promise<Shipment> =>
        this.moves.finish(
          own,
          {
            ...patchFrom(loadIn(own.shipment), details),
            ...derivedFrom(
              { ...details, number: own.shipment.number, callOff: own.shipment.callOff },
              clientName,
            ),
            ...(withPrice && price),
          },
          { priceBaisa: withPrice ? (input.bookNowPrice ?? undefined) : undefined },
        );
      const shipment = await write(step, load, isRepriced);
      const told = new Set([String(carrierIdOf(before))]);
      for (const other of others.filter(({ endedAt }) => !endedAt)) {
        const [details, withPrice] = [withOwn(load, other), isRepriced && other.stage === 'receiving_offers'];
        if (!withPrice && isDeepStrictEqual(details, loadIn(other))) continue;
        const own = this.moves.begin(
          actor,
          changesTerms ? 'edit' : withPrice ? 'set_book_now' : 'edit_contacts',
          other,
        );
        // Each carrier hears of it once, and the client has from the first load.
        const tell = told.has(String(carrierIdOf(other))) ? {} : { carrier: own.move.tell?.carrier };
        told.add(String(carrierIdOf(other)));
        await write({ ...own, move: { ...own.move, tell } }, details, withPrice);
      }
      if (isRepriced) await this.moves.tellBiddersOfPrice(actor, shipment);
      // Carriers that were told already are passed over.
      if (audienceOf(was) !== audienceOf(load)) await this.announcer.schedule(shipment);
      return this.mapper.one(actor, shipment);
    });
  }
}
