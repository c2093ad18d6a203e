import { Injectable } from '@nestjs/common';
import { toRials } from '../../../domain/core/money.js';
import type { OfferObstacle } from '../../../domain/core/offers.js';
import { found } from '../../../domain/errors.js';
import { servesRoute } from '../../../domain/freight/borders.js';
import { orderOfferWorkflow } from '../../../domain/freight/order-offer-workflow.js';
import { SHIPMENT_OFFER_ACTIONS } from '../../../domain/freight/shipments.js';
import type { Actor } from '../../../platform/access/actor.js';
import { actionsOpenTo } from '../../../platform/access/duty.js';
import type { Page } from '../../../platform/database/paging.js';
import { toCounterViews } from '../../core/offers/counter-offer.mapper.js';
import { termsFor } from '../../core/settings/frozen-terms.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import type { Party } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import { toBreakdownView } from '../../ledger/breakdown.mapper.js';
import { loadChangesOf } from '../shipment-offers/load-offer.js';
import { toSummaryView } from '../shipments/load.mapper.js';
import { OrderKeeping } from '../shipments/order-keeping.js';
import { termsOn } from '../shipments/planning.service.js';
import { isParty } from '../shipments/shipment-situation.js';
import { OrderOfferMoves, subjectWith } from './order-offer-moves.js';
import { OrderOffer, orderOfferStatusOf } from './order-offer.schema.js';
import { OrderOfferView } from './order.views.js';

function obstacleAmong(carrier: Party, client: Party): OfferObstacle | undefined {
  if (carrier.isBlocked) return 'carrier_unavailable';
  return client.isBlocked ? 'client_unavailable' : undefined;
}

@Injectable()
export class OrderOfferMapper {
  constructor(
    private readonly orders: OrderKeeping,
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly moves: OrderOfferMoves,
  ) {}

  async one(actor: Actor, offer: OrderOffer): Promise<OrderOfferView> {
    return found((await this.page(actor, { items: [offer], total: 1 })).items[0]);
  }

  async page(actor: Actor, { items, total }: Page<OrderOffer>): Promise<Page<OrderOfferView>> {
    if (items.length === 0) return { items: [], total };
    const parties = await this.users.parties(
      items.flatMap(({ carrierId, clientId }) => [carrierId, clientId]),
    );
    const faceOf = await this.orders.facesOf(items.map(({ orderId }) => orderId));
    const settings = await this.settings.current();
    const views = items.map((offer): OrderOfferView => {
      const [carrier, face] = [parties.get(offer.carrierId), faceOf(offer.orderId)];
      const usual = this.moves.situationOf(actor, offer, subjectWith(face));
      const obstacle =
        offer.stage === 'pending'
          ? (usual.obstacle ?? obstacleAmong(carrier, parties.get(offer.clientId)))
          : undefined;
      const situation = { ...usual, obstacle };
      return {
        _id: offer._id.toHexString(),
        orderId: offer.orderId.toHexString(),
        shipment: toSummaryView(face, { isParty: isParty(actor, face) }),
        clientId: offer.clientId.toHexString(),
        carrierId: parties.view(offer.carrierId),
        isCarrierVerified: carrier.isVerified ?? false,
        servesRoute: face.borderPost && servesRoute(carrier.countriesServed, face.stops),
        status: orderOfferStatusOf(offer),
        stage: offer.stage,
        version: offer.version,
        allowedActions: orderOfferWorkflow.allowed(actionsOpenTo(actor, SHIPMENT_OFFER_ACTIONS), situation),
        obstacle,
        loadChanges: loadChangesOf(offer, face),
        rejectionReason: offer.rejectionReason,
        truckCount: offer.truckCount,
        acceptedCount: offer.acceptedCount,
        isBeyondFleet: offer.truckCount > offer.fittingTrucks,
        priceOffered: toRials(offer.priceBaisa),
        breakdown: toBreakdownView(offer.priceBaisa, termsOn(face, termsFor(carrier, settings))),
        counters: toCounterViews(offer),
        created_at: offer.created_at,
        updated_at: offer.updated_at ?? offer.created_at,
      };
    });
    return { items: views, total };
  }
}
