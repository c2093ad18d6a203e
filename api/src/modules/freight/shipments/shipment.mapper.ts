import { Injectable } from '@nestjs/common';
import { hasDuty } from '../../../domain/accounts/teams.js';
import { toIso } from '../../../domain/core/calendar.js';
import { extended } from '../../../domain/core/extended.js';
import { undiallableFlagOf } from '../../../domain/core/input/dialling.js';
import { toRials } from '../../../domain/core/money.js';
import { isClientSide } from '../../../domain/core/roles.js';
import { waitingTermsInRials } from '../../../domain/core/waiting-terms.js';
import { found } from '../../../domain/errors.js';
import { scheduleIdIn } from '../../../domain/freight/call-offs.js';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { SHIPMENT_ACTIONS, type ShipmentPart } from '../../../domain/freight/shipments.js';
import { reportAt, roadMoveOf, STOP_STEPS, type StopStep } from '../../../domain/freight/trip-steps.js';
import { chargeLineOf, chargeLinesOf, sumOfLines } from '../../../domain/ledger/charge-lines.js';
import { toPercent } from '../../../domain/ledger/charges.js';
import type { Actor } from '../../../platform/access/actor.js';
import { actionsOpenTo } from '../../../platform/access/duty.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { mapPaced } from '../../../platform/fairness/pacing.js';
import { FileLinks } from '../../core/files/file-links.js';
import { namedFor, toAddressedView } from '../../core/network/audience.views.js';
import type { Settings } from '../../core/settings/settings.schema.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import type { Parties } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import {
  breakdownInRials,
  toBreakdownView,
  toChargeLineView,
  toRatesView,
} from '../../ledger/breakdown.mapper.js';
import type { Trip } from '../trips/trip.schema.js';
import { statedArrivalOf, toArrivalView } from './arrival.mapper.js';
import { allLinesOf } from './deal-lines.js';
import { isLateAt } from './lateness.js';
import { toLoadView, toPositionView, toProgressView, toStepViews } from './load.mapper.js';
import { OrderKeeping, type OrderTally } from './order-keeping.js';
import { cancellationQuoteOf, isInDispute, isParty, partOf, situationOf } from './shipment-situation.js';
import { hasTimeToKeep, warningsOf } from './shipment-warnings.js';
import { carrierIdOf, deliveryOf, type LoadDocument, orderIdOf, type Shipment } from './shipment.schema.js';
import type { ShipmentView } from './shipment.views.js';
import { claimableClocksOf, toClockView } from './stop-clocks.js';
import { outcomeStepAt, toDocumentViews, toIncidentViews } from './stop.mapper.js';
import type { StopView } from './stop.views.js';
import { TripLinks } from './trip-links.js';

/** The two parties and their price, which a call-off and an award have before it has a trip. */
function agreementIn(
  { clientId, stage, trip, callOff, award, openProposals, replannedAt }: Shipment,
  parties: Parties,
): Partial<ShipmentView> {
  const deal = trip ?? callOff ?? award;
  if (!deal) return {};
  return {
    carrierId: deal.carrierId.toHexString(),
    carrier: parties.view(deal.carrierId),
    clientContact: parties.contact(clientId),
    carrierContact: parties.contact(deal.carrierId),
    agreedPrice: toRials(deal.priceBaisa),
    breakdown: toBreakdownView(deal.priceBaisa, deal.terms),
    rates: toRatesView(deal.terms),
    proposalTurns: openProposals?.length ? [...new Set(openProposals.map(({ turn }) => turn))] : undefined,
    replannedAt,
    assignBy: stage === 'processing' ? (callOff ?? award)?.confirmBy : undefined,
    contractId: callOff?.contractId.toHexString(),
    callOff: callOff && {
      contractNumber: callOff.contractNumber,
      laneId: callOff.laneId?.toHexString(),
      pricing: callOff.pricing,
      confirmBy: callOff.confirmBy,
      isBinding: callOff.isBinding,
      isScheduled: callOff.slot !== undefined,
      scheduleId: scheduleIdIn(callOff.slot),
      failure: callOff.failure,
      repostedId: callOff.repostedId?.toHexString(),
    },
  };
}

function moneyIn(shipment: Shipment, trip: Trip): Pick<ShipmentView, 'charged' | 'lines' | 'linesTotal'> {
  const [isCharged, isItemised] = [
    trip.chargedPriceBaisa !== undefined,
    Boolean(trip.deductionBaisa ?? trip.extras?.length),
  ];
  if (!isCharged && !isItemised) return {};
  const priced = allLinesOf(shipment);
  // No document has a line of 0, but the two sides must see where a freight that was deducted whole has gone.
  const emptied = priced
    .filter(({ priceBaisa, deductionBaisa }) => priceBaisa === 0 && deductionBaisa)
    .map((line) => chargeLineOf(line, trip.terms));
  const lines = [...emptied, ...chargeLinesOf(priced, trip.terms)];
  const total = breakdownInRials(sumOfLines(lines));
  return {
    charged: isCharged ? total : undefined,
    ...(isItemised && { lines: lines.map(toChargeLineView), linesTotal: total }),
  };
}

/** What is read once for a whole page. */
interface Surroundings {
  parties: Parties;
  rules: Partial<Settings>;
  tallyOf: (orderId: Id) => OrderTally | undefined;
}

function documentsFor(part: ShipmentPart, { documents = [], stage }: Shipment): LoadDocument[] {
  if (isClientSide(part) || (part === 'haulier' && stage !== 'cancelled')) return documents;
  return stage === 'receiving_offers' ? documents.filter(({ audience }) => audience === 'bidders') : [];
}

function stepsOpenAt(stopIndex: number, actor: Actor, shipment: Shipment, now: Date): StopStep[] {
  const steps = shipment.trip?.steps ?? [];
  return STOP_STEPS.filter((step) => {
    const report = { step, stopIndex };
    const action = roadMoveOf(report, steps, shipment.stops);
    return (
      !reportAt(steps, step, stopIndex) &&
      shipmentWorkflow.permits(action, situationOf(actor, shipment, now, report))
    );
  });
}

function openingsIn(
  actor: Actor,
  shipment: Shipment,
  { parties, rules, tallyOf }: Surroundings,
  now: Date,
): Pick<ShipmentView, 'allowedActions' | 'bidObstacle' | 'bookNowObstacle'> {
  const isUnverified = !parties.get(actor.accountId).isVerified;
  const tally = tallyOf(orderIdOf(shipment));
  const usual = extended(situationOf(actor, shipment, now), {
    isClientBlocked: parties.get(shipment.clientId).isBlocked,
    needsVerifying: isUnverified && rules.onlyVerifiedCarriersMayBid,
    // An order's terms are edited as one.
    ...(tally?.boundCount && { hasPendingOffers: true, isOrderCovered: tally.coveredCount > 0 }),
  });
  const ofBookNow =
    isUnverified && rules.onlyVerifiedCarriersMayBookNow ? { ...usual, needsVerifying: true } : usual;
  return {
    allowedActions: actionsOpenTo(actor, SHIPMENT_ACTIONS).filter((action) =>
      shipmentWorkflow.permits(action, action === 'book_now' ? ofBookNow : usual),
    ),
    bidObstacle: shipmentWorkflow.obstacleTo('bid', usual),
    bookNowObstacle: usual.hasBookNowPrice ? shipmentWorkflow.obstacleTo('book_now', ofBookNow) : undefined,
  };
}

@Injectable()
export class ShipmentMapper {
  constructor(
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly fileLinks: FileLinks,
    private readonly tripLinks: TripLinks,
    private readonly orders: OrderKeeping,
    private readonly clock: Clock,
  ) {}

  async one(actor: Actor, shipment: Shipment): Promise<ShipmentView> {
    return (await this.mapperFor(actor, [shipment]))(shipment);
  }

  async page(actor: Actor, { items, total }: Page<Shipment>): Promise<Page<ShipmentView>> {
    return { items: await mapPaced(items, await this.mapperFor(actor, items)), total };
  }

  private async mapperFor(
    actor: Actor,
    shipments: Shipment[],
  ): Promise<(shipment: Shipment) => ShipmentView> {
    const isAnyOpen = shipments.some(({ stage }) => stage === 'receiving_offers');
    const rules = shipments.some(hasTimeToKeep)
      ? await this.settings.recent()
      : await this.settings.biddingRulesFor(actor, isAnyOpen);
    const tallyOf = await this.orders.talliesOf(shipments);
    const parties = await this.users.parties(
      [
        actor.accountId,
        ...shipments.flatMap((shipment) => [
          shipment.clientId,
          carrierIdOf(shipment),
          ...namedFor(actor, shipment),
        ]),
      ],
      actor,
    );
    return (shipment) => this.toView(actor, shipment, { parties, rules, tallyOf });
  }

  private toView(actor: Actor, shipment: Shipment, around: Surroundings): ShipmentView {
    const { parties, rules, tallyOf } = around;
    const myPart = partOf(actor, shipment);
    const seesAll = isClientSide(myPart);
    // Whoever holds the driver link can move the trip on.
    const runsTrip = myPart === 'haulier' && hasDuty(actor.seat, 'operations');
    const seesDeal = isParty(actor, shipment);
    const { order, bookNowPriceBaisa, counteredBidderIds = [], orderBidderIds = [] } = shipment;
    const load = toLoadView(shipment, { isParty: seesDeal });
    // On a booked load it may be the agreed price.
    const seesBookNow =
      bookNowPriceBaisa !== undefined && (seesDeal || shipment.stage === 'receiving_offers');
    const driverLink = runsTrip ? this.tripLinks.urlOf('driver', shipment) : undefined;
    return {
      _id: shipment._id.toHexString(),
      orderId: orderIdOf(shipment).toHexString(),
      order: order && {
        ...toProgressView(order.truckCount, found(tallyOf(order.orderId))),
        truckNumber: order.truckNumber,
      },
      ...load,
      stops:
        seesDeal && shipment.trip
          ? load.stops.map((stop) => this.withProof(stop, shipment, runsTrip ? actor : undefined))
          : load.stops,
      // A call-off has a carrier, and no audience.
      ...toAddressedView(shipment, seesAll && !shipment.callOff, parties),
      isPassedOn: shipment.callOff && !seesDeal ? true : undefined,
      costCentre: seesAll ? shipment.costCentre : undefined,
      sendsTracking: seesAll ? shipment.sendsTracking : undefined,
      documents: toDocumentViews(documentsFor(myPart, shipment), this.fileLinks),
      warnings: warningsOf(shipment, myPart, rules.truckBans ?? []),
      clientId: shipment.clientId.toHexString(),
      client: parties.view(shipment.clientId),
      version: shipment.version,
      myPart,
      ...openingsIn(actor, shipment, around, this.clock.now()),
      numberOffers: shipment.offerCount,
      numberPendingOffers: shipment.pendingBidderIds.length - orderBidderIds.length,
      numberOrderOffers: orderBidderIds.length,
      numberCounteredOffers: seesAll ? counteredBidderIds.length : undefined,
      bookNowPrice: seesBookNow ? toRials(bookNowPriceBaisa) : undefined,
      ...waitingTermsInRials(shipment.waitingTerms),
      isLate: seesDeal && isLateAt(this.clock.now(), shipment),
      created_at: shipment.created_at,
      updated_at: shipment.updated_at ?? shipment.created_at,
      ...(seesDeal && extended(agreementIn(shipment, parties), this.tripIn(shipment, driverLink))),

      driverLink,
      trackingLink: seesAll ? this.tripLinks.urlOf('track', shipment) : undefined,
    };
  }

  private withProof(stop: StopView, shipment: Shipment, dispatcher: Actor | undefined): StopView {
    const isLive = dispatcher && !shipment.endedAt;
    return extended(stop, {
      proofFile: this.fileLinks.sign(outcomeStepAt(shipment, stop.index)?.proofFile),
      photos: this.fileLinks.signAll(outcomeStepAt(shipment, stop.index)?.photos),
      allowedSteps: isLive ? stepsOpenAt(stop.index, dispatcher, shipment, this.clock.now()) : undefined,
    });
  }

  private tripIn(shipment: Shipment, driverLink: string | undefined): Partial<ShipmentView> {
    const { trip } = shipment;
    if (!trip) return {};
    const { crew } = trip;
    const clocks = claimableClocksOf(shipment, this.clock.now());
    const quote = shipment.stage === 'planned' ? cancellationQuoteOf(shipment, this.clock.now()) : undefined;
    return {
      offerId: trip.offerId?.toHexString(),
      truckId: crew.truckId.toHexString(),
      truck: { plateNumber: crew.plateNumber, truckType: crew.truckType },
      driverId: crew.driverId.toHexString(),
      driver: {
        name: crew.driverName,
        phoneNumber: crew.driverPhone,
        isPhoneUndiallable: driverLink ? undiallableFlagOf(crew.driverPhone) : undefined,
      },
      deliveringTime: toIso(trip.delivering),
      ...moneyIn(shipment, trip),
      clocks: clocks.length > 0 ? clocks.map(toClockView) : undefined,
      incidents: toIncidentViews(shipment, this.fileLinks),
      estimatedDelivery: statedArrivalOf(shipment)?.at,
      arrival: toArrivalView(shipment, this.clock.now()),
      cancellation: quote && {
        percent: toPercent(quote.feeBps),
        fee: toRials(quote.totalBaisa),
        isNoShow: quote.isNoShow,
      },
      plannedAt: trip.plannedAt,
      steps: toStepViews(shipment),
      position: toPositionView(shipment),
      receiverName: deliveryOf(shipment)?.receiverName,
      proofFile: this.fileLinks.sign(deliveryOf(shipment)?.proofFile),
      settlesAt: shipment.stage === 'delivered' ? trip.settlesAt : undefined,
      disputeReason: trip.disputeReason,
      disputeAmount: trip.disputeAmountBaisa && toRials(trip.disputeAmountBaisa),
      disputePhotos: this.fileLinks.signAll(trip.disputePhotos),
      deliveryDoubt: trip.doubt,
      isDisputed: isInDispute(shipment),
    };
  }
}
