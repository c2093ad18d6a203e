import { Injectable } from '@nestjs/common';
import { tenderWorkflow } from '../../../domain/contracts/tender-workflow.js';
import { TENDER_ACTIONS } from '../../../domain/contracts/tenders.js';
import { toRials } from '../../../domain/core/money.js';
import { isClientSide } from '../../../domain/core/roles.js';
import { sumOf } from '../../../domain/core/sums.js';
import { waitingTermsInRials } from '../../../domain/core/waiting-terms.js';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { actionsOpenTo } from '../../../platform/access/duty.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { namedFor, toAddressedView } from '../../core/network/audience.views.js';
import { type BiddingRules, SettingsService } from '../../core/settings/settings.service.js';
import type { Parties } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import { filesIn } from '../contract-offers/contract-offer-moves.js';
import { ContractOffer } from '../contract-offers/contract-offer.schema.js';
import { ContractQueriesService } from '../contracts/contract-queries.service.js';
import { holderOf } from '../contracts/contract.schema.js';
import { type Bids, hasLanesLeft, TenderBids } from './tender-bids.js';
import {
  asKnownTo,
  isShortlisted,
  partInTender,
  tenderSituationOf,
  unsealedLanesOf,
} from './tender-situation.js';
import type { StoredLaneBid, Tender } from './tender.schema.js';
import type {
  LaneBidView,
  TenderBidderView,
  TenderContractView,
  TenderSummaryView,
  TenderView,
} from './tender.views.js';

function toLaneBidViews(lanes: StoredLaneBid[], firstRound: StoredLaneBid[] = []): LaneBidView[] {
  const firstPrices = new Map(firstRound.map(({ laneId, priceBaisa }) => [String(laneId), priceBaisa]));
  return lanes.map(({ laneId, priceBaisa, maxLoadsPerMonth }) => {
    const firstBaisa = firstPrices.get(String(laneId)) ?? priceBaisa;
    return {
      laneId: laneId.toHexString(),
      price: toRials(priceBaisa),
      maxLoadsPerMonth,
      firstRoundPrice: firstBaisa === priceBaisa ? undefined : toRials(firstBaisa),
    };
  });
}

@Injectable()
export class TenderMapper {
  constructor(
    @InjectReader(ContractOffer) private readonly offers: Reader<ContractOffer>,
    private readonly bids: TenderBids,
    private readonly contracts: ContractQueriesService,
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  async one(actor: Actor, tender: Tender): Promise<TenderView> {
    const seesAll = isClientSide(partInTender(actor, tender));
    const bids = seesAll ? await this.bids.all(tender) : undefined;
    const summary = found(
      (await this.page(actor, { items: [tender], total: 1 }, bids && hasLanesLeft(bids))).items[0],
    );
    const own = summary.myPart === 'bidder' ? await this.bids.own(actor, tender) : null;
    return {
      ...summary,
      notes: tender.notes,
      ...waitingTermsInRials(tender.waitingTerms),
      lanes: tender.lanes.map(({ laneId, targetBaisa, ...lane }) => ({
        _id: laneId.toHexString(),
        ...lane,
        targetPrice: seesAll && targetBaisa ? toRials(targetBaisa) : undefined,
        isAwarded: bids?.takenLaneIds.has(laneId.toHexString()) ? true : undefined,
      })),
      bidders: bids && this.biddersOf(tender, bids),
      myBids: own ? toLaneBidViews(own.lanes, own.firstRound) : undefined,
      contracts: tender.awardedAt
        ? await this.contractsOf(tender, seesAll ? undefined : actor.accountId)
        : [],
    };
  }

  /** A list does not read the bids, so only one tender by itself can offer the award of its lanes that are left. */
  async page(
    actor: Actor,
    { items, total }: Page<Tender>,
    hasLanesLeft?: boolean,
  ): Promise<Page<TenderSummaryView>> {
    const rules = await this.settings.biddingRulesFor(
      actor,
      items.some(({ status }) => status === 'open'),
    );
    const parties = await this.users.parties([
      actor.accountId,
      ...items.flatMap((tender) => [tender.clientId, ...namedFor(actor, tender)]),
    ]);
    return {
      items: items.map((tender) => this.toSummary(actor, tender, parties, { ...rules, hasLanesLeft })),
      total,
    };
  }

  private toSummary(
    actor: Actor,
    stored: Tender,
    parties: Parties,
    rules: BiddingRules & { hasLanesLeft?: boolean },
  ): TenderSummaryView {
    const [tender, myPart] = [asKnownTo(actor, stored), partInTender(actor, stored)];
    const situation = {
      ...tenderSituationOf(actor, stored, this.clock.now()),
      hasLanesLeft: rules.hasLanesLeft,
      isClientBlocked: parties.get(tender.clientId).isBlocked,
      needsVerifying: rules.onlyVerifiedCarriersMayBid && !parties.get(actor.accountId).isVerified,
    };
    return {
      _id: tender._id.toHexString(),
      number: tender.number,
      clientId: tender.clientId.toHexString(),
      client: parties.view(tender.clientId),
      status: situation.state,
      isSecondRound: situation.isSecondRound,
      version: tender.version,
      myPart,
      allowedActions: tenderWorkflow.allowed(actionsOpenTo(actor, TENDER_ACTIONS), situation),
      bidObstacle: tenderWorkflow.obstacleTo('bid', situation),
      title: tender.title,
      closesAt: tender.closesAt,
      startDate: tender.startDay,
      contractDuration: tender.durationMonths,
      laneCount: tender.lanes.length,
      loadsPerMonth: sumOf(tender.lanes, ({ loadsPerMonth }) => loadsPerMonth),
      numberBids: isClientSide(myPart) ? tender.bidderIds.length : undefined,
      ...toAddressedView(tender, isClientSide(myPart), parties),
      awardedAt: tender.awardedAt,
      created_at: tender.created_at,
    };
  }

  private biddersOf(tender: Tender, { bidders, parties }: Bids): TenderBidderView[] {
    return bidders.map((bid) => {
      const lanes = unsealedLanesOf(tender, bid, this.clock.now());
      return {
        carrierId: bid.carrierId.toHexString(),
        carrier: parties.view(bid.carrierId),
        isVerified: parties.get(bid.carrierId).isVerified ?? false,
        isAvailable: bid.isAvailable,
        isShortlisted: isShortlisted(bid.carrierId, tender),
        sentAt: bid.sentAt,
        bids: lanes && toLaneBidViews(lanes, bid.firstRound),
      };
    });
  }

  private async contractsOf({ _id }: Tender, onlyOf: Id | undefined): Promise<TenderContractView[]> {
    const contracts = (await this.contracts.ofTender(_id)).filter(
      (each) => !onlyOf || onlyOf.equals(holderOf(each)),
    );
    const parties = await this.users.parties(contracts.map(holderOf));
    const signed = await this.offers.aggregate<{ _id: Id }>([
      {
        $match: {
          contractId: { $in: contracts.map((each) => each._id) },
          status: 'pending',
          ...filesIn('signed'),
        },
      },
      { $group: { _id: '$contractId' } },
    ]);
    return contracts.map((contract) => ({
      _id: contract._id.toHexString(),
      number: contract.number,
      carrierId: holderOf(contract).toHexString(),
      carrier: parties.view(holderOf(contract)),
      status: contract.status,
      isSigned: signed.some((each) => each._id.equals(contract._id)),
      laneCount: found(contract.rateCard).lanes.length,
      loadsPerMonth: contract.averageNumberOfShipments,
    }));
  }
}
