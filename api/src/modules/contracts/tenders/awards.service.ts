import { Injectable } from '@nestjs/common';
import { awardProblemsOf, type BidLane, type LaneAward } from '../../../domain/contracts/allocation.js';
import { contractOfferWorkflow } from '../../../domain/contracts/contract-offer-workflow.js';
import { NOTICE_DAYS } from '../../../domain/contracts/contract-term.js';
import { summaryOf } from '../../../domain/contracts/rate-cards.js';
import type { Day } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { wordWaitingTerms } from '../../../domain/core/waiting-terms.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId, toId } from '../../../platform/database/ids.js';
import { RecordNumbers } from '../../../platform/database/record-numbers.js';
import { Upload } from '../../../platform/input/upload.js';
import { Typesetter } from '../../../platform/pdf/typesetter.js';
import { FilesService } from '../../core/files/files.service.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { AccountLatches } from '../../core/users/account-latches.js';
import { accountAsParty } from '../../core/users/user.mappers.js';
import { ContractOfferMoves } from '../contract-offers/contract-offer-moves.js';
import type { ContractOffer } from '../contract-offers/contract-offer.schema.js';
import { printedLanesOf } from '../contract-offers/printed-rate-card.js';
import { ContractBiddingService } from '../contracts/contract-bidding.service.js';
import { searchWordsFor } from '../contracts/contract-terms.js';
import { type Contract, holderOf, type RateCard, type RateLane } from '../contracts/contract.schema.js';
import { bidLanesOf, hasLanesLeft, TenderBids } from './tender-bids.js';
import { TenderMoves } from './tender-moves.js';
import { TenderQueriesService } from './tender-queries.service.js';
import type { TenderAwardInput } from './tender.inputs.js';
import { TenderMapper } from './tender.mapper.js';
import type { Tender } from './tender.schema.js';
import type { TenderView } from './tender.views.js';

const TEMPLATE = new URL('agreement.typ', import.meta.url);

interface Draft {
  contract: Contract;
  startDay: Day;
  agreement: Upload;
}

/** Each carrier's lanes. A refused load passes to the other primaries, cheapest first, and then to the backups. */
function cardsOf(tender: Tender, lanes: BidLane[], award: LaneAward[]): Map<string, RateLane[]> {
  const cards = new Map<string, RateLane[]>();
  for (const [index, { targetBaisa, ...lane }] of tender.lanes.entries()) {
    const { laneId, bids } = found(lanes[index]);
    const { primaries = [], backups = [] } = award.find((each) => each.laneId === laneId) ?? {};
    const shareOf = (id: string): number =>
      primaries.find(({ carrierId }) => carrierId === id)?.loadsPerMonth ?? 0;
    const asked = [
      ...bids.filter(({ carrierId }) => shareOf(carrierId) > 0),
      ...backups.map((id) => found(bids.find(({ carrierId }) => carrierId === id))),
    ];
    for (const [rank, { carrierId, ...bid }] of asked.entries()) {
      const card = cards.get(carrierId) ?? [];
      card.push({ ...lane, ...bid, loadsPerMonth: shareOf(carrierId), rank });
      cards.set(carrierId, card);
    }
  }
  return cards;
}

/** Turns a closed tender into one contract for each winner and backup, sent out for signing. */
@Injectable()
export class AwardsService {
  constructor(
    private readonly queries: TenderQueriesService,
    private readonly moves: TenderMoves,
    private readonly mapper: TenderMapper,
    private readonly bids: TenderBids,
    private readonly bidding: ContractBiddingService,
    private readonly offers: ContractOfferMoves,
    private readonly files: FilesService,
    private readonly timeline: TimelineService,
    private readonly latches: AccountLatches,
    private readonly typesetter: Typesetter,
    private readonly numbers: RecordNumbers,
    private readonly clock: Clock,
  ) {}

  async award(actor: Actor, id: Id, input: TenderAwardInput): Promise<TenderView> {
    const seen = await this.queries.managed(actor, id);
    // The papers come first, since a transaction touches only the database. A refusal waits for the transaction,
    // where a repeat of a call that succeeded gets its earlier answer.
    const drafts = await this.draft(actor, seen, input).catch((error: unknown) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
    const agreements = drafts instanceof Refusal ? [] : drafts.map(({ agreement }) => agreement);
    return this.files.transaction({ agreements }, async () => {
      if (drafts instanceof Refusal) throw drafts;
      const tender = await this.queries.managed(actor, id);
      const step = this.moves.begin(actor, 'award', tender, {
        ...input,
        hasLanesLeft: hasLanesLeft(await this.bids.all(tender)),
      });
      if (tender.latch !== seen.latch || tender.version !== seen.version) throw new Refusal('tender_changed');
      for (const draft of drafts) await this.send(actor, draft);
      const holders = drafts.map(({ contract }) => String(holderOf(contract)));
      const carrierIds = seen.bidderIds.filter((each) => !holders.includes(String(each)));
      return this.mapper.one(
        actor,
        await this.moves.finish(step, { awardedAt: tender.awardedAt ?? this.clock.now() }, { carrierIds }),
      );
    });
  }

  private async draft(actor: Actor, tender: Tender, input: TenderAwardInput): Promise<Draft[]> {
    const bids = await this.bids.all(tender);
    const { bidders, parties, takenLaneIds } = bids;
    this.moves.begin(actor, 'award', tender, { ...input, hasLanesLeft: hasLanesLeft(bids) });
    const award = input.lanes.map(({ laneId, primaries = [], backups = [] }) => ({
      laneId: String(laneId),
      primaries: primaries.map(({ carrierId, loadsPerMonth }) => ({
        carrierId: String(carrierId),
        loadsPerMonth,
      })),
      backups: backups.map(String),
    }));
    const lanes = bidLanesOf(
      tender,
      bidders.map((bidder) => ({ ...bidder, isAvailable: true })),
    );
    Refusal.throwIfAny(
      Object.fromEntries(
        award.map(({ laneId }, index) => [
          `lanes.${index}`,
          takenLaneIds.has(laneId) ? 'lane_awarded' : undefined,
        ]),
      ),
    );
    Refusal.throwIfAny(awardProblemsOf(lanes, award));
    const cards = cardsOf(tender, lanes, award);
    if (cards.size > LIMITS.carriersPerAward) throw Refusal.at('lanes', 'too_many_items');
    if (bidders.some(({ carrierId, isAvailable }) => !isAvailable && cards.has(String(carrierId))))
      throw Refusal.at('lanes', 'carrier_unavailable');

    const [numbers, drafts] = [await this.numbers.several('CT', cards.size), [] as Draft[]];
    for (const [carrierId, cardLanes] of cards) {
      const rateCard = {
        tenderId: tender._id,
        tenderNumber: tender.number,
        carrierId: toId(carrierId),
        fallsToMarket: input.fallsToMarket ?? false,
        lanes: cardLanes,
      };
      const contract = this.contractFor(
        tender,
        rateCard,
        found(numbers.shift()),
        parties.name(tender.clientId),
      );
      const bytes = await this.typesetter.render(TEMPLATE, {
        number: contract.number,
        tenderNumber: tender.number,
        title: tender.title,
        notes: tender.notes,
        client: accountAsParty(parties.get(tender.clientId)),
        carrier: accountAsParty(parties.get(rateCard.carrierId)),
        startDate: tender.startDay,
        months: tender.durationMonths,
        noticeDays: NOTICE_DAYS,
        waiting: wordWaitingTerms(tender.waitingTerms),
        lanes: printedLanesOf(rateCard),
      });
      drafts.push({
        contract,
        startDay: tender.startDay,
        agreement: Upload.ofPdf(`${contract.number}.pdf`, bytes),
      });
    }
    return drafts;
  }

  private contractFor(tender: Tender, rateCard: RateCard, number: string, clientName: string): Contract {
    const { loadsPerMonth, priceBaisa, distanceKm } = summaryOf(rateCard.lanes);
    const [only] = rateCard.lanes.length === 1 ? rateCard.lanes : [];
    const terms = {
      number,
      averageNumberOfShipments: loadsPerMonth,
      period: 'month',
      priceBaisa,
      priceBasis: 'shipment',
      distanceKm,
      durationMonths: tender.durationMonths,
      title: tender.title,
      notes: tender.notes,
      origin: only?.origin,
      destination: only?.destination,
      truckType: only?.truckType,
    } as const;
    return {
      ...terms,
      _id: newId(),
      clientId: tender.clientId,
      status: 'receiving_offers',
      version: 1,
      bidderIds: [rateCard.carrierId],
      audience: { kind: 'named', carrierIds: [rateCard.carrierId] },
      waitingTerms: tender.waitingTerms,
      rateCard,
      searchWords: searchWordsFor(terms, clientName),
      created_at: this.clock.now(),
    };
  }

  /** The carrier's bid stands as its offer, and the award as the client's initial acceptance. */
  private async send(actor: Actor, { contract, startDay, agreement }: Draft): Promise<void> {
    const { _id, number, clientId, rateCard, averageNumberOfShipments: loadsPerMonth } = contract;
    const accounts = { clientId, carrierId: holderOf(contract) };
    await this.latches.requireOpen(accounts.carrierId, new Refusal('carrier_unavailable'));
    const file = await this.files.keepForGood(await this.offers.attach(agreement, accounts));
    await this.bidding.open({ ...contract, initialContractFile: file });
    await this.timeline.recordOn('contract', _id, actor, 'contract_created');
    const offer: ContractOffer = {
      ...accounts,
      _id: newId(),
      contractId: _id,
      contractNumber: number,
      contractTitle: contract.title,
      tenderId: rateCard?.tenderId,
      loadsPerMonth,
      status: 'pending',
      version: 1,
      priceBaisa: contract.priceBaisa,
      priceBasis: contract.priceBasis,
      startDay,
      finalContractFile: file,
      movedAt: this.clock.now(),
      created_at: this.clock.now(),
    };
    const outcome = {
      event: contractOfferWorkflow.move('initial_acceptance').event,
      tell: { carrier: loadsPerMonth > 0 ? 'tender_won' : 'tender_backup' },
    } as const;
    await this.offers.insert(actor, outcome, contract, offer, {
      file,
      params: { count: rateCard?.lanes.length },
    });
  }
}
