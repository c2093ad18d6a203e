import { Injectable } from '@nestjs/common';
import { isBefore, toIso } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import { found } from '../../../domain/errors.js';
import { servesRoute } from '../../../domain/freight/borders.js';
import { shipmentOfferWorkflow } from '../../../domain/freight/shipment-offer-workflow.js';
import { offerStatusOf, SHIPMENT_OFFER_ACTIONS } from '../../../domain/freight/shipments.js';
import type { Actor } from '../../../platform/access/actor.js';
import { actionsOpenTo } from '../../../platform/access/duty.js';
import { lookupIn } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { toCounterViews } from '../../core/offers/counter-offer.mapper.js';
import { termsFor } from '../../core/settings/frozen-terms.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { toBreakdownView } from '../../ledger/breakdown.mapper.js';
import { toSummaryView } from '../shipments/load.mapper.js';
import { termsOn } from '../shipments/planning.service.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { isParty } from '../shipments/shipment-situation.js';
import { askedDeliveryOf } from '../shipments/shipment.schema.js';
import type { Shipment } from '../shipments/shipment.schema.js';
import { loadChangesOf } from './load-offer.js';
import { ShipmentOfferMoves } from './shipment-offer-moves.js';
import { ShipmentOffer } from './shipment-offer.schema.js';
import type { ShipmentOfferView } from './shipment-offer.views.js';

@Injectable()
export class ShipmentOfferMapper {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly moves: ShipmentOfferMoves,
  ) {}

  async one(actor: Actor, offer: ShipmentOffer, shipment?: Shipment): Promise<ShipmentOfferView> {
    return (await this.mapperFor(actor, [offer], shipment && [shipment]))(offer);
  }

  async page(actor: Actor, { items, total }: Page<ShipmentOffer>): Promise<Page<ShipmentOfferView>> {
    return { items: items.map(await this.mapperFor(actor, items)), total };
  }

  private async mapperFor(
    actor: Actor,
    offers: ShipmentOffer[],
    shipments?: Shipment[],
  ): Promise<(offer: ShipmentOffer) => ShipmentOfferView> {
    const parties = await this.users.parties(offers.map(({ carrierId }) => carrierId));
    const shipmentOf = lookupIn(
      shipments ?? (await this.shipments.byIds(offers.map(({ shipmentId }) => shipmentId))),
    );
    const settings = await this.settings.current();

    return (offer) => {
      const { crew } = offer;
      const carrier = parties.get(offer.carrierId);
      const shipment = found(shipmentOf(offer.shipmentId));
      const situation = this.moves.situationOf(actor, offer, shipment);
      const obstacle = offer.stage === 'pending' ? (situation.obstacle ?? offer.obstacle) : undefined;
      return {
        _id: offer._id.toHexString(),
        shipmentId: offer.shipmentId.toHexString(),
        shipment: toSummaryView(shipment, { isParty: isParty(actor, shipment) }),
        clientId: offer.clientId.toHexString(),
        carrierId: parties.view(offer.carrierId),
        isCarrierVerified: carrier.isVerified ?? false,
        servesRoute: shipment.borderPost && servesRoute(carrier.countriesServed, shipment.stops),
        status: offerStatusOf(offer.stage),
        stage: offer.stage,
        version: offer.version,
        allowedActions: shipmentOfferWorkflow.allowed(actionsOpenTo(actor, SHIPMENT_OFFER_ACTIONS), {
          ...situation,
          obstacle,
        }),
        obstacle,
        loadChanges: loadChangesOf(offer, shipment),
        rejectionReason: offer.rejectionReason,
        priceOffered: toRials(offer.priceBaisa),
        breakdown: toBreakdownView(
          offer.priceBaisa,
          offer.terms ?? termsOn(shipment, termsFor(carrier, settings)),
        ),
        counters: toCounterViews(offer),
        truckId: crew.truckId.toHexString(),
        truck: { plateNumber: crew.plateNumber, truckType: crew.truckType },
        driverId: crew.driverId.toHexString(),
        driver: {
          name: crew.driverName,
          phoneNumber: offer.stage === 'accepted' ? crew.driverPhone : undefined,
        },
        deliveringTime: toIso(offer.delivering),
        isLaterThanAsked: isBefore(askedDeliveryOf(shipment), offer.delivering),
        created_at: offer.created_at,
        updated_at: offer.updated_at ?? offer.created_at,
      };
    };
  }
}
