import { Injectable } from '@nestjs/common';
import { contractOfferWorkflow } from '../../../domain/contracts/contract-offer-workflow.js';
import { CONTRACT_OFFER_ACTIONS } from '../../../domain/contracts/contracts.js';
import { extended } from '../../../domain/core/extended.js';
import { toRials } from '../../../domain/core/money.js';
import { SIDES } from '../../../domain/core/roles.js';
import type { Actor } from '../../../platform/access/actor.js';
import { actionsOpenTo } from '../../../platform/access/duty.js';
import type { Page } from '../../../platform/database/paging.js';
import { FileLinks } from '../../core/files/file-links.js';
import { toCounterViews } from '../../core/offers/counter-offer.mapper.js';
import type { Parties } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import { comparableTo } from '../contracts/contract.mapper.js';
import { contractOfferSituationOf } from './contract-offer-moves.js';
import type { ContractOffer } from './contract-offer.schema.js';
import type { ContractOfferView } from './contract-offer.views.js';

@Injectable()
export class ContractOfferMapper {
  constructor(
    private readonly users: UsersService,
    private readonly links: FileLinks,
  ) {}

  async one(actor: Actor, offer: ContractOffer): Promise<ContractOfferView> {
    return this.toView(actor, offer, await this.users.parties([offer.carrierId, offer.clientId]));
  }

  async page(actor: Actor, { items, total }: Page<ContractOffer>): Promise<Page<ContractOfferView>> {
    const parties = await this.users.parties(
      items.flatMap(({ carrierId, clientId }) => [carrierId, clientId]),
    );
    return { items: items.map((offer) => this.toView(actor, offer, parties)), total };
  }

  private toView(actor: Actor, offer: ContractOffer, parties: Parties): ContractOfferView {
    const blocked = SIDES.find((side) => parties.get(offer[`${side}Id`]).isBlocked);
    const obstacle = blocked && offer.status === 'pending' ? (`${blocked}_unavailable` as const) : undefined;
    const situation = extended(contractOfferSituationOf(actor, offer), { obstacle });
    return {
      _id: offer._id.toHexString(),
      contractId: offer.contractId.toHexString(),
      contractNumber: offer.contractNumber,
      contractTitle: offer.contractTitle,
      tenderId: offer.tenderId?.toHexString(),
      clientId: offer.clientId.toHexString(),
      carrierId: parties.view(offer.carrierId),
      isCarrierVerified: parties.get(offer.carrierId).isVerified ?? false,
      status: offer.status,
      stage: situation.state,
      version: offer.version,
      allowedActions: contractOfferWorkflow.allowed(actionsOpenTo(actor, CONTRACT_OFFER_ACTIONS), situation),
      obstacle,
      priceOffered: toRials(offer.priceBaisa),
      priceOfferedRelated: offer.priceBasis,
      ...comparableTo(offer, offer.loadsPerMonth),
      counters: toCounterViews(offer),
      startDate: offer.startDay,
      offerContractFile: this.links.sign(offer.offerContractFile),
      finalContractFile: this.links.sign(offer.finalContractFile),
      signedContractFile: this.links.sign(offer.signedContractFile),
      countersignedContractFile: this.links.sign(offer.countersignedContractFile),
      created_at: offer.created_at,
      updated_at: offer.updated_at ?? offer.created_at,
    };
  }
}
