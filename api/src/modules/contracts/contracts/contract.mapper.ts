import { Injectable } from '@nestjs/common';
import {
  loadPriceOf,
  loadsPerMonthOf,
  monthlyEquivalentOf,
  type Price,
} from '../../../domain/contracts/contract-prices.js';
import { contractWorkflow } from '../../../domain/contracts/contract-workflow.js';
import { CONTRACT_ACTIONS, type ContractPart } from '../../../domain/contracts/contracts.js';
import { toRials } from '../../../domain/core/money.js';
import { isClientSide } from '../../../domain/core/roles.js';
import { waitingTermsInRials } from '../../../domain/core/waiting-terms.js';
import type { Actor } from '../../../platform/access/actor.js';
import { actionsOpenTo } from '../../../platform/access/duty.js';
import { Clock } from '../../../platform/clock.js';
import type { Page } from '../../../platform/database/paging.js';
import { FileLinks } from '../../core/files/file-links.js';
import { namedFor, toAddressedView } from '../../core/network/audience.views.js';
import { type BiddingRules, SettingsService } from '../../core/settings/settings.service.js';
import type { Parties } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import { contractSituationOf, partIn } from './contract-situation.js';
import type { Contract, RateCard } from './contract.schema.js';
import type { ComparablePriceView, ContractView, RateCardView } from './contract.views.js';
import { agreedLoadPriceOf, isAwarded } from './running-contract.js';

export function comparableTo(price: Price, loadsPerMonth: number): ComparablePriceView {
  return {
    loadsPerMonth,
    loadPrice: toRials(loadPriceOf(price, loadsPerMonth)),
    monthlyEquivalent: toRials(monthlyEquivalentOf(price, loadsPerMonth)),
  };
}

function toRateCardView({ tenderId, tenderNumber, lanes }: RateCard): RateCardView {
  return {
    tenderId: tenderId.toHexString(),
    tenderNumber,
    lanes: lanes.map(({ laneId, priceBaisa, rank, ...lane }) => ({
      laneId: laneId.toHexString(),
      ...lane,
      price: toRials(priceBaisa),
    })),
  };
}

function agreementOf(
  actor: Actor,
  part: ContractPart,
  contract: Contract,
  parties: Parties,
): Partial<ContractView> {
  if (!isAwarded(contract)) return {};
  const { carrierId, agreedPriceBaisa } = contract;
  if (part !== 'owner' && part !== 'admin' && !carrierId.equals(actor.accountId)) return {};
  return {
    carrierId: carrierId.toHexString(),
    carrier: parties.view(carrierId),
    agreedPrice: toRials(agreedPriceBaisa),
    agreedPriceRelated: contract.agreedPriceBasis,
    startDate: contract.startDay,
    agreedLoadPrice: toRials(agreedLoadPriceOf(contract)),
    endDate: contract.endDay,
    awardedAt: contract.awardedAt,
    isUnfunded: contract.isUnfunded ?? false,
    unfundedSince: contract.unfundedSince,
    noticeBy: contract.noticeBy,
    noticeDate: contract.noticeDay,
    endReason: contract.endReason,
    endedBy: contract.endedBy,
    endedAt: contract.endedAt,
    clientContact: parties.contact(contract.clientId),
    carrierContact: parties.contact(carrierId),
  };
}

@Injectable()
export class ContractMapper {
  constructor(
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly links: FileLinks,
    private readonly clock: Clock,
  ) {}

  async one(actor: Actor, contract: Contract): Promise<ContractView> {
    return (await this.mapperFor(actor, [contract]))(contract);
  }

  async page(actor: Actor, { items, total }: Page<Contract>): Promise<Page<ContractView>> {
    return { items: items.map(await this.mapperFor(actor, items)), total };
  }

  private async mapperFor(
    actor: Actor,
    contracts: Contract[],
  ): Promise<(contract: Contract) => ContractView> {
    const isAnyOpen = contracts.some(({ status }) => status === 'receiving_offers');
    const rules = await this.settings.biddingRulesFor(actor, isAnyOpen);
    const parties = await this.users.parties([
      actor.accountId,
      ...contracts.flatMap((contract) => [
        contract.clientId,
        contract.carrierId,
        ...namedFor(actor, contract),
      ]),
    ]);
    return (contract) => this.toView(actor, contract, parties, rules);
  }

  private toView(actor: Actor, contract: Contract, parties: Parties, rules: BiddingRules): ContractView {
    const situation = {
      ...contractSituationOf(actor, contract, this.clock.today()),
      isClientBlocked: parties.get(contract.clientId).isBlocked,
      needsVerifying: rules.onlyVerifiedCarriersMayBid && !parties.get(actor.accountId).isVerified,
    };
    const [myPart, loadsPerMonth] = [partIn(actor, contract), loadsPerMonthOf(contract)];
    return {
      _id: contract._id.toHexString(),
      number: contract.number,
      clientId: contract.clientId.toHexString(),
      client: parties.view(contract.clientId),
      status: contract.status,
      version: contract.version,
      myPart,
      allowedActions: contractWorkflow.allowed(actionsOpenTo(actor, CONTRACT_ACTIONS), situation),
      bidObstacle: contractWorkflow.obstacleTo('offer', situation),
      numberOffers: contract.bidderIds.length,
      averageNumberOfShipments: contract.averageNumberOfShipments,
      period: contract.period,
      priceOffered: toRials(contract.priceBaisa),
      priceOfferedRelated: contract.priceBasis,
      ...comparableTo(contract, loadsPerMonth),
      renewalOf: isClientSide(myPart) ? contract.renewalOfId?.toHexString() : undefined,
      averageShipmentDistance: contract.distanceKm,
      contractDuration: contract.durationMonths,
      title: contract.title,
      origin: contract.origin,
      destination: contract.destination,
      truckType: contract.truckType,
      notes: contract.notes,
      ...waitingTermsInRials(contract.waitingTerms),
      ...toAddressedView(contract, isClientSide(myPart), parties),
      rateCard: contract.rateCard && toRateCardView(contract.rateCard),
      initialContractFile: this.links.sign(contract.initialContractFile),
      created_at: contract.created_at,
      ...agreementOf(actor, myPart, contract, parties),
    };
  }
}
