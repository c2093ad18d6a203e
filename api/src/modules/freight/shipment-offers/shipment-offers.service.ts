import { Injectable } from '@nestjs/common';
import { OFFER_OBSTACLES } from '../../../domain/core/offers.js';
import { type ErrorKey, Refusal } from '../../../domain/errors.js';
import { breakdownOf } from '../../../domain/ledger/charges.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { readAhead } from '../../../platform/database/read-by-ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Audiences } from '../../core/network/audiences.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { type Assignment, PlanningService } from '../shipments/planning.service.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { Shipment } from '../shipments/shipment.schema.js';
import { OfferReviews } from './offer-reviews.js';
import { looksAlike, OfferStandings, type Standing } from './offer-standing.js';
import { ShipmentOfferMoves } from './shipment-offer-moves.js';
import type {
  AcceptOfferInput,
  CreateShipmentOfferInput,
  UpdateShipmentOfferInput,
} from './shipment-offer.inputs.js';
import { ShipmentOfferMapper } from './shipment-offer.mapper.js';
import { ShipmentOffer } from './shipment-offer.schema.js';
import type { ShipmentOfferView } from './shipment-offer.views.js';

const OUTDATED: readonly ErrorKey[] = ['offer_changed', ...OFFER_OBSTACLES];

function assignmentOf({ carrierId, crew, delivering, allowSameDay }: ShipmentOffer): Assignment {
  return { carrierId, truckId: crew.truckId, driverId: crew.driverId, delivering, allowSameDay };
}

@Injectable()
export class ShipmentOffersService {
  constructor(
    private readonly moves: ShipmentOfferMoves,
    private readonly mapper: ShipmentOfferMapper,
    private readonly shipments: ShipmentQueriesService,
    private readonly shipmentMoves: ShipmentMoves,
    private readonly planning: PlanningService,
    private readonly standings: OfferStandings,
    private readonly reviews: OfferReviews,
    private readonly audiences: Audiences,
    private readonly settings: SettingsService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  create(actor: Actor, input: CreateShipmentOfferInput): Promise<ShipmentOfferView> {
    const { truckId, driverId, deliveringTime: delivering, allowSameDay } = input;
    return this.command(actor, async () => {
      await readAhead(
        this.settings.ahead(),
        this.audiences.memberships.ahead([actor.accountId]),
        ...this.standings.ahead(input),
      );
      const shipment = await this.shipments.readable(actor, input.shipmentId);
      const { move } = await this.shipmentMoves.beginBid(actor, 'bid', shipment, input.expectedVersion);
      const assignment = { carrierId: actor.accountId, truckId, driverId, delivering, allowSameDay };
      const { obstacle, reviewAt, ...terms } = await this.checked(shipment, assignment);
      const offer: ShipmentOffer = {
        ...terms,
        obstacle: obstacle ?? undefined,
        reviewAt: reviewAt ?? undefined,
        _id: newId(),
        shipmentId: shipment._id,
        clientId: shipment.clientId,
        carrierId: actor.accountId,
        stage: 'pending',
        version: 1,
        priceBaisa: input.priceOffered,
        created_at: this.clock.now(),
      };
      await this.shipmentMoves.countOffer(shipment._id, actor.accountId, 'make');
      await this.moves.insert(actor, move, shipment, offer);
      return [offer, shipment];
    });
  }

  /** Standing by an offer is an edit that changes nothing. */
  update(
    actor: Actor,
    id: Id,
    input: UpdateShipmentOfferInput,
    action: 'edit' | 'stand_by' = 'edit',
  ): Promise<ShipmentOfferView> {
    return this.command(actor, async () => {
      const step = await this.moves.begin(actor, action, { _id: id }, input.expectedVersion);
      const was = assignmentOf(step.offer);
      const {
        truckId = was.truckId,
        driverId = was.driverId,
        deliveringTime: delivering = was.delivering,
        allowSameDay = was.allowSameDay,
      } = input;
      const checked = await this.checked(step.subject, {
        ...was,
        truckId,
        driverId,
        delivering,
        allowSameDay: allowSameDay ?? false,
      });
      return [
        await this.moves.finish(step, { ...checked, priceBaisa: input.priceOffered, bidOn: null }),
        step.subject,
      ];
    });
  }

  async accept(actor: Actor, id: Id, input: AcceptOfferInput): Promise<ShipmentOfferView> {
    try {
      return await this.book(actor, id, input);
    } catch (error) {
      if (error instanceof Refusal && OUTDATED.includes(error.key))
        await this.transactions.repeatable(() => this.reviews.reviewOne(id));
      throw error;
    }
  }

  /** Holds the money, books the truck and the driver, and rejects the other offers: all of it or none. */
  private book(
    actor: Actor,
    id: Id,
    { expectedVersion, expectedTotal = Infinity }: AcceptOfferInput,
  ): Promise<ShipmentOfferView> {
    return this.command(actor, async () => {
      const step = await this.moves.begin(actor, 'accept', { _id: id }, expectedVersion);
      const { offer, subject: shipment } = step;
      const shipmentStep = this.shipmentMoves.begin(actor, 'accept', shipment);
      const trip = await this.planning.plan(shipment, assignmentOf(offer), offer.priceBaisa);
      const isDearer = breakdownOf(trip.priceBaisa, trip.terms).totalBaisa > expectedTotal;
      if (isDearer || !looksAlike(offer.crew, trip.crew)) throw new Refusal('offer_changed');

      const accepted = await this.moves.finish(step, { terms: trip.terms, crew: trip.crew });
      await this.moves.outbid(actor, shipment);
      return [
        accepted,
        await this.shipmentMoves.finish(shipmentStep, { trip: { ...trip, offerId: offer._id } }),
      ];
    });
  }

  /** The answer is made of what the transaction has read. A repeat under the same key has only the offer. */
  private async command(
    actor: Actor,
    work: () => Promise<[ShipmentOffer, Shipment]>,
  ): Promise<ShipmentOfferView> {
    const answers = new Map<ShipmentOffer, ShipmentOfferView>();
    const offer = await this.transactions.run(async () => {
      const [moved, shipment] = await work();
      answers.set(moved, await this.mapper.one(actor, moved, shipment));
      return moved;
    });
    return answers.get(offer) ?? this.mapper.one(actor, offer);
  }

  private async checked(
    shipment: Shipment,
    assignment: Assignment,
  ): Promise<Standing & Pick<ShipmentOffer, 'delivering' | 'allowSameDay'>> {
    const { delivering, allowSameDay } = assignment;
    this.planning.requireDeliverable(shipment, delivering);
    const terms = {
      clientId: shipment.clientId,
      crew: await this.planning.crewFor(shipment, assignment),
      delivering,
      allowSameDay,
    };
    const judge = await this.standings.judgeOf(assignment.carrierId, [terms]);
    return { ...judge(terms, shipment), delivering, allowSameDay };
  }
}
