import type { ContractOfferAction, OfferStage } from '../../../domain/contracts/contracts.js';
import type { OfferObstacle, OfferStatus, PriceBasis } from '../../../domain/core/offers.js';
import { ComparablePriceView, type ContractView } from '../contracts/contract.views.js';
import type { CounterView } from '../../core/offers/counter-offer.views.js';
import type { PartyView } from '../../core/users/user.views.js';

export class OfferFieldsView extends ComparablePriceView {
  _id!: string;
  contractId!: string;
  contractNumber!: string;
  contractTitle?: string;
  /** The tender whose award made it. Its price is then the average of the contract's rate card. */
  tenderId?: string;
  clientId!: string;
  isCarrierVerified!: boolean;
  status!: OfferStatus;
  /** How far the negotiation has come. */
  stage!: OfferStage;
  version!: number;
  allowedActions!: ContractOfferAction[];
  /** Why a pending offer cannot be awarded for now. */
  obstacle?: OfferObstacle;
  /** OMR without VAT. */
  priceOffered!: number;
  priceOfferedRelated!: PriceBasis;
  /** The client's counter-offers, oldest first. While the last is `open`, it is the carrier's turn. */
  counters!: CounterView[];
  /** A day. */
  startDate!: string;
  /** The carrier's own file. Like the next three, a signed path. */
  offerContractFile?: string;
  /** The client's contract, given at initial acceptance. */
  finalContractFile?: string;
  /** What the carrier signed. */
  signedContractFile?: string;
  /** A file that the client sent with the award. */
  countersignedContractFile?: string;
  created_at!: Date;
  updated_at!: Date;
}

export class ContractOfferView extends OfferFieldsView {
  carrierId!: PartyView;
}

export class RejectedOfferView extends OfferFieldsView {
  carrierId!: string;
}

export class AwardView {
  offer!: ContractOfferView;
  contract!: ContractView;
}
