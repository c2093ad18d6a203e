import type { QueryFilter } from 'mongoose';
import type { ContractPart } from '../../../domain/contracts/contracts.js';
import type { TenderSituation } from '../../../domain/contracts/tender-workflow.js';
import type { TenderStatus } from '../../../domain/contracts/tenders.js';
import { isClientSide } from '../../../domain/core/roles.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Id, isAmong } from '../../../platform/database/ids.js';
import type { StoredLaneBid, Tender, TenderBid } from './tender.schema.js';

export function partInTender({ role, accountId }: Actor, { clientId, bidderIds }: Tender): ContractPart {
  if (role === 'admin') return 'admin';
  if (clientId.equals(accountId)) return 'owner';
  return isAmong(bidderIds, accountId) ? 'bidder' : 'carrier';
}

export function statusAt(now: Date, { status, closesAt }: Pick<Tender, 'status' | 'closesAt'>): TenderStatus {
  return status === 'open' && closesAt <= now ? 'closed' : status;
}

/** The same, as a query. */
export function withStatus(status: TenderStatus, now: Date): QueryFilter<Tender> {
  if (status === 'open') return { status, closesAt: { $gt: now } };
  return status === 'closed'
    ? { $or: [{ status }, { status: 'open', closesAt: { $lte: now } }] }
    : { status };
}

export function isShortlisted(carrierId: Id, { secondRound }: Tender): boolean {
  return isAmong(secondRound?.carrierIds ?? [], carrierId);
}

/** A carrier outside the short list is not shown that there is a second round. */
export function asKnownTo(actor: Actor, tender: Tender): Tender {
  const { secondRound, ...rest } = tender;
  const part = partInTender(actor, tender);
  if (!secondRound || isClientSide(part) || isShortlisted(actor.accountId, tender)) return tender;
  return { ...rest, closesAt: secondRound.firstClosedAt };
}

export function tenderSituationOf(actor: Actor, stored: Tender, now: Date): TenderSituation {
  const [tender, part] = [asKnownTo(actor, stored), partInTender(actor, stored)];
  return {
    state: statusAt(now, tender),
    part: part === 'bidder' ? 'carrier' : part,
    hasOwnOffer: part === 'bidder',
    hasBids: tender.bidderIds.length > 0,
    isSecondRound: tender.secondRound !== undefined,
  };
}

/** The one place that opens a bid to anybody but its carrier. The running round's stay sealed, also from admins. */
export function unsealedLanesOf(tender: Tender, bid: TenderBid, now: Date): StoredLaneBid[] | undefined {
  const isSealed = statusAt(now, tender) === 'open' || tender.staysSealed;
  if (!isSealed) return bid.lanes;
  return tender.secondRound && (bid.firstRound ?? bid.lanes);
}
