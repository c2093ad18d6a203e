import { Injectable } from '@nestjs/common';
import { after } from '../../../domain/core/calendar.js';
import { cleanLine } from '../../../domain/core/input/text.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { found, Refusal } from '../../../domain/errors.js';
import { EXTRA_LIMITS_MS, isClaimedAlready } from '../../../domain/freight/proposals.js';
import { waitingPriceOf } from '../../../domain/freight/waiting.js';
import type { ExtraType } from '../../../domain/ledger/charge-lines.js';
import { breakdownOf } from '../../../domain/ledger/charges.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { chargeFor, holdOrderOf } from '../shipments/deal-lines.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { type Shipment, tripOf } from '../shipments/shipment.schema.js';
import { claimableClocksOf, type StopClock } from '../shipments/stop-clocks.js';
import type { Extra } from '../trips/trip.schema.js';
import { isOfTripIn } from './proposal-situation.js';
import type { ProposeInput } from './proposal.inputs.js';
import type { Proposal } from './proposal.schema.js';

type Claim = Pick<Proposal, 'amountBaisa' | 'type' | 'name' | 'stopIndex' | 'clocks' | 'expiresAt'>;

/** The line shows the hours and the rate only if they come to its price. */
export function extraOf(proposal: Proposal, { waitingTerms }: Shipment): Extra {
  const { _id: proposalId, type, name, clocks = [], awardedBaisa, amountBaisa } = proposal;
  const [priceBaisa, hourlyBaisa] = [found(awardedBaisa ?? amountBaisa), waitingTerms?.hourlyBaisa];
  const paidMinutes = clocks.reduce((sum, clock) => sum + clock.paidMinutes, 0);
  const isByTheClock = hourlyBaisa && waitingPriceOf(paidMinutes, hourlyBaisa) === priceBaisa;
  return {
    proposalId,
    kind: type as ExtraType,
    name,
    priceBaisa,
    ...(isByTheClock && { paidMinutes, hourlyBaisa }),
  };
}

function waitingClaimsOn(shipment: Shipment, proposals: Proposal[]): Proposal[] {
  return proposals.filter((each) => each.type === 'waiting' && isOfTripIn(shipment, each));
}

/** Of several visits to one stop: the unclaimed one that comes to the amount, or else all that are unclaimed. */
function clocksClaimed(all: StopClock[], { stopIndex, amountBaisa }: Claim, claims: Proposal[]): StopClock[] {
  if (stopIndex === undefined) return all;
  const there = all.filter((clock) => clock.stopIndex === stopIndex);
  const open = there.filter((clock) => !isClaimedAlready({ stopIndex, clocks: [clock] }, claims));
  const exact = open.find(({ priceBaisa }) => priceBaisa === amountBaisa);
  if (exact) return [exact];
  return open.length > 0 ? open : there;
}

export function requireUnclaimed(claim: Claim, shipment: Shipment, others: Proposal[]): void {
  if (claim.type === 'waiting' && isClaimedAlready(claim, waitingClaimsOn(shipment, others)))
    throw new Refusal('waiting_already_claimed');
}

/** Costs beyond the freight: what is claimed, and how it is held or charged. */
@Injectable()
export class Extras {
  constructor(
    private readonly moves: ShipmentMoves,
    private readonly ledger: LedgerService,
    private readonly clock: Clock,
  ) {}

  /** Any amount may be claimed, since the client has to accept it. A claim for waiting carries the clock beside it. */
  claim(
    shipment: Shipment,
    { amount, type = 'other', name, reason, stopIndex }: ProposeInput,
    others: Proposal[],
  ): Claim {
    const [now, isWaiting] = [this.clock.now(), type === 'waiting'];
    if (stopIndex !== undefined && !shipment.stops[stopIndex]) throw Refusal.at('stopIndex', 'unknown_stop');
    const claim: Claim = {
      amountBaisa: amount,
      type,
      name:
        type === 'other'
          ? (name ?? Array.from(cleanLine(reason)).slice(0, LIMITS.titleLength).join(''))
          : undefined,
      stopIndex,
      clocks: isWaiting
        ? clocksClaimed(
            claimableClocksOf(shipment, now),
            { stopIndex, amountBaisa: amount },
            waitingClaimsOn(shipment, others),
          )
        : undefined,
      expiresAt: after(now, EXTRA_LIMITS_MS.answer + EXTRA_LIMITS_MS.referral),
    };
    requireUnclaimed(claim, shipment, others);
    return claim;
  }

  /**
   * Until the trip's own charge it joins the hold, and after that it is charged at once. A client that cannot cover it is
   * refused. What an admin awards is charged all the same, and its earnings then wait for the client to pay.
   */
  @InTransaction()
  async add(actor: Actor, shipment: Shipment, proposal: Proposal): Promise<Pick<Proposal, 'isChargedApart'>> {
    const step = this.moves.begin(actor, 'add_extra', shipment);
    const [trip, line] = [tripOf(shipment), extraOf(proposal, shipment)];
    const obstacle = await this.ledger.obstacleToHolding(
      shipment.clientId,
      breakdownOf(line.priceBaisa, trip.terms).totalBaisa,
    );
    if (obstacle && actor.role !== 'admin') throw new Refusal(obstacle);

    const isChargedApart = obstacle !== undefined || trip.chargedPriceBaisa !== undefined || undefined;
    const withExtra = { ...trip, extras: [...(trip.extras ?? []), { ...line, isChargedApart }] };
    if (isChargedApart)
      await this.ledger.settle(undefined, {
        ...chargeFor(shipment),
        key: `extra:${proposal._id.toHexString()}`,
        kind: 'extra',
        lines: [line],
      });
    else
      withExtra.holdId = await this.ledger.rehold(trip.holdId, holdOrderOf({ ...shipment, trip: withExtra }));
    await this.moves.finish(
      step,
      { trip: withExtra },
      { proposalId: proposal._id, priceBaisa: line.priceBaisa },
    );
    return { isChargedApart };
  }
}
