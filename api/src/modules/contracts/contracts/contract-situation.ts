import type { QueryFilter } from 'mongoose';
import type { ContractSituation } from '../../../domain/contracts/contract-workflow.js';
import type { ContractPart } from '../../../domain/contracts/contracts.js';
import { type Day, daysBetween } from '../../../domain/core/calendar.js';
import type { Actor } from '../../../platform/access/actor.js';
import { isAmong } from '../../../platform/database/ids.js';
import type { Contract } from './contract.schema.js';

/** The contracts that an actor may change. */
export function managedBy({ role, accountId }: Actor): QueryFilter<Contract> {
  return role === 'admin' ? {} : { clientId: accountId };
}

export function partIn({ role, accountId }: Actor, contract: Contract): ContractPart {
  if (role === 'admin') return 'admin';
  if (contract.clientId.equals(accountId)) return 'owner';
  return isAmong(contract.bidderIds, accountId) ? 'bidder' : 'carrier';
}

/** The contracts that an actor posted or won. Admins reach all. */
export function withParty({ role, accountId }: Actor): QueryFilter<Contract> {
  return role === 'admin' ? {} : { $or: [{ clientId: accountId }, { carrierId: accountId }] };
}

export function contractSituationOf(
  mover: Actor | 'system',
  contract: Contract,
  today: Day,
): ContractSituation {
  const carrierPart = mover !== 'system' && mover.accountId.equals(contract.carrierId) ? 'winner' : 'carrier';
  const part = mover === 'system' ? mover : partIn(mover, contract);
  return {
    state: contract.status,
    part: part === 'bidder' ? carrierPart : part,
    hasOwnOffer: part === 'bidder',
    hasOffers: contract.bidderIds.length > 0,
    hasFile: contract.initialContractFile !== undefined,
    hasRateCard: contract.rateCard !== undefined,
    isUnfunded: contract.isUnfunded ?? false,
    unfundedDays: contract.unfundedSince ? daysBetween(contract.unfundedSince, today) : 0,
    isUnderNotice: contract.noticeBy !== undefined,
    daysLeft: contract.endDay ? daysBetween(today, contract.endDay) : Infinity,
  };
}
