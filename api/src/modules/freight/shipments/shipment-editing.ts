import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { waitingTermsAfter } from '../../../domain/core/waiting-terms.js';
import { Refusal } from '../../../domain/errors.js';
import { changesBetween, type LoadTerms, wordChanges } from '../../../domain/freight/term-changes.js';
import type { NoticeParams } from '../../../domain/notices.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { changedBy, type Patch, patched } from '../../../platform/database/patch.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import { UsersService } from '../../core/users/users.service.js';
import { derivedFrom } from './derived-fields.js';
import { containerProblemsOf, loadProblemsOf, namerFor } from './load-checks.js';
import { editedLoad, type LoadDetails, loadIn } from './load-details.js';
import { OrderKeeping } from './order-keeping.js';
import { ShipmentAddressing } from './shipment-addressing.js';
import { ShipmentAnnouncer } from './shipment-announcer.js';
import { ShipmentDrafts } from './shipment-drafts.js';
import { ShipmentMoves, type ShipmentStep } from './shipment-moves.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';
import type { UpdateShipmentInput } from './shipment.inputs.js';
import { ShipmentMapper } from './shipment.mapper.js';
import { carrierIdOf, type Shipment } from './shipment.schema.js';
import type { ShipmentView } from './shipment.views.js';

/** These are one truck's own, also within an order. */
const OF_ONE_TRUCK = ['containerNumber', 'containerSeal'] as const;

/** What carriers bid on. The rest stays editable. */
export function termsIn(shipment: LoadDetails & Pick<Shipment, 'waitingTerms'>): LoadTerms {
  const {
    reference,
    costCentre,
    sendsTracking,
    containerNumber,
    containerSeal,
    containerFreeUntil,
    stops,
    ...terms
  } = loadIn(shipment);
  return {
    ...terms,
    ...definedOnly({ waitingTerms: shipment.waitingTerms }),
    stops: stops.map(({ contactName, contactPhone, ...stop }) => stop),
  };
}

/** What decides whose trucks and lanes a load fits. */
function fitOf({ truckType, weightKg, stops }: LoadDetails): string {
  return [truckType, weightKg, ...stops.map(({ place }) => place)].join();
}

/** The write that makes one load into another. */
export function patchFrom(before: LoadDetails, after: LoadDetails): Patch<Shipment> {
  return { ...Object.fromEntries(Object.keys(before).map((field) => [field, null])), ...after };
}

/** What an edit of one load makes of another of its order. One that has been set apart shares only the reference. */
function passedOn(load: LoadDetails, edited: Shipment, own: Shipment): LoadDetails {
  if (edited.order?.isUnlike || own.order?.isUnlike)
    return patched(loadIn(own), { reference: load.reference ?? null });
  return patched(load, Object.fromEntries(OF_ONE_TRUCK.map((field) => [field, own[field] ?? null])));
}

/** What a carrier has to hear in so many words, since the free time is money. */
function containerNewsOf(before: LoadDetails, after: LoadDetails): NoticeParams | undefined {
  const { containerNumber, containerSeal, containerFreeUntil } = after;
  const changes = changesBetween(before, { ...before, containerNumber, containerSeal, containerFreeUntil });
  return changes.length > 0 ? wordChanges(changes) : undefined;
}

type Edit = 'edit' | 'reset_offers' | 'edit_contacts' | 'set_book_now';

export interface NewTerms {
  actor: Actor;
  before: LoadTerms;
  /** An order's open loads, as they now are. */
  loads: Shipment[];
}

/** Marks a method that acts when a load with offers gets other terms, in the same transaction. */
export const OnNewTerms = defineHook<NewTerms>();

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
    private readonly addressing: ShipmentAddressing,
    private readonly users: UsersService,
    private readonly hooks: Hooks,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  update(
    actor: Actor,
    id: Id,
    { costCentre, sendsTracking, ...input }: UpdateShipmentInput,
  ): Promise<ShipmentView> {
    return this.transactions.run(async () => {
      const stored = await this.queries.own(actor, id, 'client');
      const filing = { costCentre, sendsTracking };
      const isRefiled = changedBy<Shipment>(stored, filing).length > 0;
      const before = await this.addressing.choose(
        actor,
        isRefiled ? await this.moves.file(stored, filing) : stored,
        input,
      );
      const was = loadIn(before);
      // An estimate that is sent back with the rest of an answer corrects nothing.
      const isEcho = before.distanceKm === undefined && input.distanceKm === before.estimatedKm;
      const sent = isEcho ? { ...input, distanceKm: undefined } : input;
      const load = await this.drafts.withBorderPost(editedLoad(was, sent), was.borderPost);
      const price = { bookNowPriceBaisa: input.bookNowPrice };
      const isRepriced = changedBy<Shipment>(before, price).length > 0;
      // A call-off's are its contract's.
      const waitingTerms = before.callOff
        ? before.waitingTerms
        : waitingTermsAfter(input, before.waitingTerms);
      const changesTerms = !isDeepStrictEqual(termsIn(before), termsIn({ ...load, waitingTerms }));
      const editOf = ({ pendingBidderIds }: Shipment): Edit =>
        input.resetOffers && pendingBidderIds.length > 0 ? 'reset_offers' : 'edit';
      const begin = (action: Edit): ShipmentStep =>
        this.moves.begin(
          actor,
          action,
          before,
          before.version === stored.version ? input.expectedVersion : undefined,
        );
      const isUnchanged = !isRepriced && !changesTerms && isDeepStrictEqual(was, load);
      if (isUnchanged && isRefiled) return this.mapper.one(actor, before);
      // A new price has to be allowed in its own right, also as part of a wider edit.
      const repricing = isRepriced ? begin('set_book_now') : undefined;
      const step = changesTerms ? begin(editOf(before)) : (repricing ?? begin('edit_contacts'));
      if (isUnchanged) return this.mapper.one(actor, before);
      const others = (await this.orders.loadsWith(before)).filter(
        ({ _id, stage }) => !_id.equals(id) && stage !== 'cancelled',
      );
      if (changesTerms) for (const other of others) this.moves.begin(actor, editOf(other), other);
      Refusal.throwIfAny(
        changesTerms ? loadProblemsOf(load, this.clock.now(), namerFor(input)) : containerProblemsOf(load),
      );

      const clientName = await this.users.nameOf(before.clientId);
      const write = (own: ShipmentStep, details: LoadDetails, withPrice: boolean): Promise<Shipment> => {
        const container = containerNewsOf(own.shipment, details);
        const { move } = own;
        return this.moves.finish(
          container && move.tell?.carrier
            ? { ...own, move: { ...move, tell: { ...move.tell, carrier: 'container_edited' } } }
            : own,
          {
            ...patchFrom(loadIn(own.shipment), details),
            ...derivedFrom(
              { ...details, number: own.shipment.number, callOff: own.shipment.callOff },
              clientName,
            ),
            ...(withPrice && price),
            ...(changesTerms && { waitingTerms: waitingTerms ?? null }),
          },
          { priceBaisa: withPrice ? (input.bookNowPrice ?? undefined) : undefined, params: container },
        );
      };
      const shipment = await write(step, load, isRepriced);
      const told = new Set([String(carrierIdOf(before))]);
      for (const other of others.filter(({ endedAt }) => !endedAt)) {
        const [details, withPrice] = [
          passedOn(load, before, other),
          isRepriced && other.stage === 'receiving_offers',
        ];
        if (!withPrice && !changesTerms && isDeepStrictEqual(details, loadIn(other))) continue;
        const own = this.moves.begin(
          actor,
          changesTerms ? editOf(other) : withPrice ? 'set_book_now' : 'edit_contacts',
          other,
        );
        // Each carrier hears of it once, and the client has from the first load.
        const tell = told.has(String(carrierIdOf(other))) ? {} : { carrier: own.move.tell?.carrier };
        told.add(String(carrierIdOf(other)));
        await write({ ...own, move: { ...own.move, tell } }, details, withPrice);
      }
      if (changesTerms && [before, ...others].some((each) => editOf(each) === 'reset_offers')) {
        const loads = (await this.orders.loadsWith(shipment)).filter(({ endedAt }) => !endedAt);
        await this.hooks.run(OnNewTerms, { actor, before: termsIn(before), loads });
      }
      if (isRepriced) await this.moves.tellBiddersOfPrice(actor, shipment);
      // Carriers that were told already are passed over.
      if (fitOf(was) !== fitOf(load)) await this.announcer.schedule(shipment);
      return this.mapper.one(actor, shipment);
    });
  }
}
