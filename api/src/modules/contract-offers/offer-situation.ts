import { type OfferSituation, stageOf } from '../../domain/workflows/contract-offer-workflow.js';
import { counterSituationOf } from '../../domain/workflows/counter-moves.js';
import type { Actor } from '../../platform/access/actor.js';
import { partInOffer } from '../../platform/access/offer-access.js';
import type { ContractOffer } from './contract-offer.schema.js';

export function situationOf(actor: Actor, offer: ContractOffer): OfferSituation {
  return { state: stageOf(offer), part: partInOffer(actor, offer), ...counterSituationOf(offer) };
}
