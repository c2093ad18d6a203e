import { Injectable } from '@nestjs/common';
import type { QueryFilter } from 'mongoose';
import type { Side } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { NEWEST_FIRST, type Page } from '../../../platform/database/paging.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { CompanyPaper } from '../../accounts/company-papers/company-paper.schema.js';
import { CompanyPapersService } from '../../accounts/company-papers/company-papers.service.js';
import { Movements } from '../../billing/bills/movements.js';
import { CardPayment } from '../../billing/card-payments/card-payment.schema.js';
import { toCardPaymentView } from '../../billing/card-payments/card-payments.service.js';
import { toInvoiceView } from '../../billing/invoices/invoice.mapper.js';
import { Invoice } from '../../billing/invoices/invoice.schema.js';
import { toPayoutView } from '../../billing/payouts/payout.mapper.js';
import { Payout } from '../../billing/payouts/payout.schema.js';
import { TopUp } from '../../billing/top-ups/top-up.schema.js';
import { TopUpsService } from '../../billing/top-ups/top-ups.service.js';
import { ContractOfferMapper } from '../../contracts/contract-offers/contract-offer.mapper.js';
import { ContractOffer } from '../../contracts/contract-offers/contract-offer.schema.js';
import { ContractMapper } from '../../contracts/contracts/contract.mapper.js';
import { Contract } from '../../contracts/contracts/contract.schema.js';
import { TenderMapper } from '../../contracts/tenders/tender.mapper.js';
import { Tender } from '../../contracts/tenders/tender.schema.js';
import { MessageDelivery } from '../../core/channels/channel.schema.js';
import { toMessageDeliveryView } from '../../core/channels/delivery.views.js';
import { toNotificationView } from '../../core/notifications/notification.mapper.js';
import { Notification } from '../../core/notifications/notification.schema.js';
import { TimelineRow } from '../../core/timeline/timeline.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { Driver } from '../../fleet/drivers/driver.schema.js';
import { DriversService } from '../../fleet/drivers/drivers.service.js';
import { Truck } from '../../fleet/trucks/truck.schema.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { Schedule, SCHEDULE_NAMES } from '../../freight/call-offs/schedule.schema.js';
import { OrderOfferMapper } from '../../freight/orders/order-offer.mapper.js';
import { OrderOffer } from '../../freight/orders/order-offer.schema.js';
import { ProposalMapper } from '../../freight/proposals/proposal.mapper.js';
import { Proposal } from '../../freight/proposals/proposal.schema.js';
import { LoadQuestion } from '../../freight/questions/question.schema.js';
import { QuestionsService } from '../../freight/questions/questions.service.js';
import { ShipmentOfferMapper } from '../../freight/shipment-offers/shipment-offer.mapper.js';
import { ShipmentOffer } from '../../freight/shipment-offers/shipment-offer.schema.js';
import { flatEndsOf } from '../../freight/shipments/load-details.js';
import { MyShipments } from '../../freight/shipments/my-shipments.js';
import { Entry } from '../../ledger/ledger.schema.js';
import { MessageArchive } from '../../trust/messages/message-archive.js';
import { toTripRatingsView } from '../../trust/ratings/rating.mapper.js';
import { TripReview } from '../../trust/ratings/trip-review.schema.js';
import { ContactMessage } from '../public-site/contact-message.schema.js';

export type Batches = AsyncIterable<object[]>;

async function* shown<T extends { _id: Id }>(
  reader: Reader<T>,
  filter: QueryFilter<T>,
  show: (records: T[]) => object[] | Promise<object[]>,
): Batches {
  for await (const records of reader.batches(filter, NEWEST_FIRST)) yield await show(records);
}

/** An account's records as the API shows them to it, and so without anything of other people's that it may not see. */
@Injectable()
export class OwnRecords {
  @InjectReader(Contract) private readonly contracts!: Reader<Contract>;
  @InjectReader(ContractOffer) private readonly contractOffers!: Reader<ContractOffer>;

  @InjectReader(Tender) private readonly tenders!: Reader<Tender>;
  @InjectReader(ShipmentOffer) private readonly shipmentOffers!: Reader<ShipmentOffer>;
  @InjectReader(OrderOffer) private readonly orderOffers!: Reader<OrderOffer>;
  @InjectReader(LoadQuestion) private readonly questions!: Reader<LoadQuestion>;
  @InjectReader(Proposal) private readonly proposals!: Reader<Proposal>;
  @InjectReader(Schedule) private readonly schedules!: Reader<Schedule>;
  @InjectReader(CompanyPaper) private readonly papers!: Reader<CompanyPaper>;
  @InjectReader(Truck) private readonly trucks!: Reader<Truck>;
  @InjectReader(Driver) private readonly drivers!: Reader<Driver>;
  @InjectReader(Entry) private readonly entries!: Reader<Entry>;
  @InjectReader(Invoice) private readonly invoices!: Reader<Invoice>;
  @InjectReader(TopUp) private readonly topUps!: Reader<TopUp>;
  @InjectReader(CardPayment) private readonly cardPayments!: Reader<CardPayment>;
  @InjectReader(Payout) private readonly payouts!: Reader<Payout>;
  @InjectReader(TripReview) private readonly reviews!: Reader<TripReview>;
  @InjectReader(Notification) private readonly notifications!: Reader<Notification>;
  @InjectReader(MessageDelivery) private readonly deliveries!: Reader<MessageDelivery>;
  @InjectReader(ContactMessage) private readonly contactMessages!: Reader<ContactMessage>;
  @InjectReader(TimelineRow) private readonly timeline!: Reader<TimelineRow>;

  constructor(
    private readonly contractMapper: ContractMapper,
    private readonly contractOfferMapper: ContractOfferMapper,
    private readonly tenderMapper: TenderMapper,
    private readonly shipments: MyShipments,
    private readonly shipmentOfferMapper: ShipmentOfferMapper,
    private readonly orderOfferMapper: OrderOfferMapper,
    private readonly questionService: QuestionsService,
    private readonly proposalMapper: ProposalMapper,
    private readonly paperService: CompanyPapersService,
    private readonly truckService: TrucksService,
    private readonly driverService: DriversService,
    private readonly topUpService: TopUpsService,
    private readonly movements: Movements,
    private readonly messages: MessageArchive,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {}

  ofAccount(actor: Actor): Record<string, Batches> {
    const { accountId } = actor;
    const [asClient, asCarrier] = [{ clientId: accountId }, { carrierId: accountId }];
    const by =
      <T>(mapper: { page: (reader: Actor, page: Page<T>) => Promise<Page<object>> }) =>
      async (items: T[]): Promise<object[]> =>
        (await mapper.page(actor, { items, total: 0 })).items;
    const movementsOn = (book: Side): Batches =>
      shown(this.entries, { lines: { $elemMatch: { accountId, book } } }, async (entries) =>
        (await this.movements.withDocuments(entries, accountId, book)).map((movement) =>
          this.movements.toView(movement),
        ),
      );
    return {
      contracts: shown(
        this.contracts,
        { $or: [asClient, { bidderIds: accountId }] },
        by(this.contractMapper),
      ),
      contractOffers: shown(this.contractOffers, asCarrier, by(this.contractOfferMapper)),
      tenders: shown(this.tenders, { $or: [asClient, { bidderIds: accountId }] }, (tenders) =>
        Promise.all(tenders.map((tender) => this.tenderMapper.one(actor, tender))),
      ),
      shipments: this.shipments.allOfAccount(actor),
      shipmentOffers: shown(this.shipmentOffers, asCarrier, by(this.shipmentOfferMapper)),
      orderOffers: shown(this.orderOffers, asCarrier, by(this.orderOfferMapper)),
      questions: shown(this.questions, { $or: [asClient, asCarrier] }, by(this.questionService)),
      proposals: shown(this.proposals, { $or: [asClient, asCarrier] }, by(this.proposalMapper)),
      schedules: shown(this.schedules, asClient, (schedules) =>
        schedules.map(({ contractId, laneId, load, weekdays, count, skipDates, created_at }) => ({
          contractId,
          laneId,
          ...load,
          ...flatEndsOf(load.stops, SCHEDULE_NAMES),
          weekdays,
          count,
          skipDates,
          created_at,
        })),
      ),
      companyPapers: shown(this.papers, { accountId }, async (papers) => {
        const carrier = found(await this.users.byId(accountId));
        return papers.map((paper) => this.paperService.toView(paper, carrier));
      }),
      trucks: shown(this.trucks, asCarrier, (trucks) =>
        trucks.map((truck) => this.truckService.toView(truck)),
      ),
      drivers: shown(this.drivers, asCarrier, (drivers) =>
        drivers.map((driver) => this.driverService.toView(driver)),
      ),
      creditMovements: movementsOn('client'),
      earningsMovements: movementsOn('carrier'),
      invoices: shown(this.invoices, { $or: [asClient, asCarrier] }, (invoices) =>
        invoices.map(toInvoiceView),
      ),
      topUps: shown(this.topUps, { accountId }, async (topUps) => {
        const parties = await this.users.parties([accountId]);
        return topUps.map((topUp) => this.topUpService.toView(topUp, parties));
      }),
      cardPayments: shown(this.cardPayments, { accountId }, (payments) => payments.map(toCardPaymentView)),
      payouts: shown(this.payouts, asCarrier, (payouts) => payouts.map(toPayoutView)),
      ratings: shown(this.reviews, { $or: [asClient, asCarrier] }, (reviews) =>
        reviews.map((review) => toTripRatingsView(review, actor, this.clock.now())),
      ),
    };
  }

  /** What an API key did counts as its owner's doing. */
  ofPerson(actor: Actor): Record<string, Batches> {
    const { accountId, userId, lang } = actor;
    return {
      messages: this.messages.batchesFor(actor),
      notifications: shown(this.notifications, { recipientId: userId }, (all) =>
        all.map((one) => toNotificationView(one, lang)),
      ),
      messageDeliveries: shown(this.deliveries, { userId }, (all) => all.map(toMessageDeliveryView)),
      // Without the sender's name and number: nothing proves that the address is this user's.
      contactMessages: shown(this.contactMessages, { userId }, (all) =>
        all.map(({ email, message, status, created_at }) => ({ email, message, status, created_at })),
      ),
      activity: shown(this.timeline, { actorAccountId: accountId, actorUserId: userId }, (rows) =>
        rows.map(({ event, subjectType, subjectId, reason, apiKeyName, created_at }) => ({
          event,
          subjectType,
          subjectId,
          reason,
          apiKeyName,
          created_at,
        })),
      ),
    };
  }
}
