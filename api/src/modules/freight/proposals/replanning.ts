import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { monthAt } from '../../../domain/contracts/contract-term.js';
import { contractWorkflow } from '../../../domain/contracts/contract-workflow.js';
import { type DayOrInstant, endOf } from '../../../domain/core/calendar.js';
import { type ErrorKey, found, Refusal } from '../../../domain/errors.js';
import { confirmByOf } from '../../../domain/freight/call-offs.js';
import { DELIVERY_REFUSALS, LOAD_REFUSALS } from '../../../domain/freight/shipment-checks.js';
import { endsOf, type Stop } from '../../../domain/freight/stops.js';
import { changesBetween } from '../../../domain/freight/term-changes.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Patch, patched } from '../../../platform/database/patch.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { awarded } from '../../contracts/contracts/running-contract.js';
import { Allowances, type CountedLoad } from '../../contracts/monthly-fees/allowances.js';
import { UsersService } from '../../core/users/users.service.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { type CallOffOffer, CallOffPosting } from '../call-offs/call-off-posting.js';
import { holdOrderOf } from '../shipments/deal-lines.js';
import { derivedFrom } from '../shipments/derived-fields.js';
import { namerFor } from '../shipments/load-checks.js';
import { editedLoad, loadIn } from '../shipments/load-details.js';
import { clocksOf } from '../shipments/stop-clocks.js';
import { PlanningService } from '../shipments/planning.service.js';
import { patchFrom } from '../shipments/shipment-editing.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import type { UpdateShipmentInput } from '../shipments/shipment.inputs.js';
import { owedByOf, Shipment, tripOf } from '../shipments/shipment.schema.js';
import { faultsWithNoShow } from '../trips/no-shows.js';
import type { Trip } from '../trips/trip.schema.js';
import {
  expiryOfChange,
  feeKeptBy,
  isRetimed,
  isSameCall,
  loadUnder,
  planOf,
  planProblemsOf,
  promiseAfter,
  withPresentContacts,
} from './plans.js';
import type { ProposeInput } from './proposal.inputs.js';
import { type Plan, Proposal } from './proposal.schema.js';

export const CHANGE_REFUSALS: ErrorKey[] = [
  ...LOAD_REFUSALS,
  ...DELIVERY_REFUSALS,
  ...contractWorkflow.refusalsOf('call_off'),
  'stop_already_done',
  'border_changed',
  'contract_is_domestic',
  'outside_contract_term',
];

/** The on-time figure goes by a new promise only if the client asked for it. */
function owedAfter(trip: Trip, delivering: DayOrInstant, { proposedBy }: Proposal): DayOrInstant | undefined {
  if (isDeepStrictEqual(delivering, trip.delivering)) return trip.owedBy;
  return proposedBy === 'carrier' && endOf(owedByOf(trip)) < endOf(delivering) ? owedByOf(trip) : undefined;
}

/** A change of plan: what is proposed, and the one transaction that carries it out. */
@Injectable()
export class Replanning {
  constructor(
    private readonly moves: ShipmentMoves,
    private readonly planning: PlanningService,
    private readonly posting: CallOffPosting,
    private readonly contracts: ContractQueriesService,
    private readonly allowances: Allowances,
    private readonly ledger: LedgerService,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {}

  /** Asks nothing of the fleet or the credit, which are the other party's business until it answers. */
  async propose(
    shipment: Shipment,
    input: ProposeInput,
  ): Promise<Pick<Proposal, 'before' | 'after' | 'expiresAt'>> {
    const [before, { pickUpDate, dropOffDate, deliveringTime, price }] = [planOf(shipment), input];
    if (input.stops && input.stops.length < 2) throw Refusal.at('stops', 'too_few_stops');
    if (deliveringTime && !shipment.trip) throw Refusal.at('deliveringTime', 'not_allowed_now');
    const edit: UpdateShipmentInput = {
      pickUpDate,
      dropOffDate,
      stops: input.stops,
      weightKg: input.weightKg,
    };
    const { stops, weightKg } = editedLoad(loadIn(shipment), edit);
    const after = {
      ...before,
      stops,
      weightKg,
      priceBaisa: price ?? before.priceBaisa,
      delivering: deliveringTime ?? promiseAfter(before, stops),
    };
    Refusal.throwIfAny(planProblemsOf(shipment, after, this.clock.now(), namerFor(input)));

    const month = await this.newMonthFor(shipment, stops);
    after.pricing = month?.pricing ?? before.pricing;
    if (after.pricing === 'included') {
      if (after.priceBaisa !== before.priceBaisa) throw Refusal.at('price', 'price_is_fixed');
      after.priceBaisa = month?.priceBaisa ?? before.priceBaisa;
    }
    if (changesBetween(before, after).length === 0) throw new Refusal('nothing_changed');
    return { before, after, expiresAt: expiryOfChange(before, after) };
  }

  /** Rebooks the crew and moves the hold, or fails whole. */
  @InTransaction()
  async carryOut(
    actor: Actor,
    shipment: Shipment,
    proposal: Proposal,
    allowSameDay?: boolean,
  ): Promise<void> {
    const step = this.moves.begin(actor, 'replan', shipment);
    const [before, agreed, now] = [found(proposal.before), found(proposal.after), this.clock.now()];
    const stops = withPresentContacts(before.stops, agreed.stops, shipment.stops);
    // The crew may have been named since.
    const plan = { ...agreed, stops, delivering: agreed.delivering ?? promiseAfter(planOf(shipment), stops) };
    Refusal.throwIfAny(planProblemsOf(shipment, plan, now, namerFor({ stops })));

    const load = loadUnder(shipment, plan);
    const isNewLoad = !isDeepStrictEqual(load, loadIn(shipment));
    const isReplanned = isNewLoad || !isDeepStrictEqual(plan.delivering, shipment.trip?.delivering);
    const changes: Patch<Shipment> = {
      ...patchFrom(loadIn(shipment), load),
      ...derivedFrom(
        { ...load, number: shipment.number, callOff: shipment.callOff },
        await this.users.nameOf(shipment.clientId),
      ),
      ...(isReplanned && { replannedAt: now }),
      ...(isNewLoad && shipment.order && { order: { ...shipment.order, isUnlike: true } }),
      // A carrier that had already failed to come does not mend that by asking for another day.
      ...(proposal.proposedBy === 'carrier' &&
        shipment.stage === 'planned' && { faults: faultsWithNoShow(shipment, proposal.created_at) }),
    };
    const changed = patched(shipment, changes);
    const { trip, callOff, award } = shipment;
    const isWaitingForCrew = !trip && isRetimed(shipment.stops[0], stops[0]);
    const terms = {
      priceBaisa: plan.priceBaisa,
      ...(isWaitingForCrew && { confirmBy: confirmByOf(changed.pickUpDate, now, changed.pickUpEndsAt) }),
    };
    const deal = {
      award: award && { ...award, ...terms },
      callOff: callOff && { ...callOff, ...terms, ...(await this.recount(shipment, plan)) },
      trip: trip && {
        ...(isReplanned
          ? await this.rebooked(shipment, changed, found(plan.delivering), proposal, allowSameDay)
          : trip),
        priceBaisa: plan.priceBaisa,
      },
    };
    const holdId = await this.ledger.rehold(
      (trip ?? callOff ?? award)?.holdId,
      holdOrderOf({ ...changed, ...deal }),
    );
    await this.moves.finish(
      step,
      {
        ...changes,
        award: deal.award,
        callOff: deal.callOff && { ...deal.callOff, holdId },
        trip: deal.trip && { ...deal.trip, holdId },
      },
      {
        proposalId: proposal._id,
        priceBaisa: plan.priceBaisa === before.priceBaisa ? undefined : plan.priceBaisa,
      },
    );
  }

  /** The driver keeps the link, which shows the new plan. */
  private async rebooked(
    before: Shipment,
    changed: Shipment,
    delivering: DayOrInstant,
    proposal: Proposal,
    allowSameDay?: boolean,
  ): Promise<Trip> {
    const trip = tripOf(before);
    const { tightRun } = await this.planning.book(changed, {
      ...trip.crew,
      carrierId: trip.carrierId,
      delivering,
      allowSameDay,
    });
    const now = this.clock.now();
    const isKept = ({ stopIndex }: { stopIndex?: number }): boolean =>
      stopIndex === undefined || isSameCall(before.stops[stopIndex], changed.stops[stopIndex]);
    const ended = clocksOf({ ...before, endedAt: now }, now).filter((clock) => !isKept(clock));
    return {
      ...trip,
      delivering,
      ...(!isDeepStrictEqual(delivering, trip.delivering) && { repromisedAt: now }),
      tightRun,
      overrunDay: undefined,
      owedBy: owedAfter(trip, delivering, proposal),
      leastFeeBps: feeKeptBy(proposal, before) ?? trip.leastFeeBps,
      // An arrival was for the old appointment, so the truck arrives anew. The time that it stood stays claimable.
      steps: trip.steps.filter(isKept),
      ...(ended.length > 0 && { endedVisits: [...(trip.endedVisits ?? []), ...ended] }),
    };
  }

  /** A call-off counts in the contract month of its pickup. */
  private async recount(shipment: Shipment, plan: Plan): Promise<Partial<CountedLoad>> {
    const [callOff, offer] = [found(shipment.callOff), await this.newMonthFor(shipment, plan.stops)];
    if (!offer) return {};
    if (offer.pricing !== plan.pricing) throw new Refusal('proposal_changed');
    const counted = { contractId: callOff.contractId, monthIndex: offer.month.index, pricing: offer.pricing };
    if (callOff.pricing !== 'per_load') {
      await this.allowances.amend(callOff, shipment.number, { isGivenBack: true });
      await this.allowances.take(counted);
    }
    return counted;
  }

  private async newMonthFor(
    { callOff, pickUpDate }: Shipment,
    stops: Stop[],
  ): Promise<CallOffOffer | undefined> {
    const { day } = endsOf(stops).pickUp.date;
    if (!callOff || day === pickUpDate.day) return undefined;
    const contract = await this.contracts.byId(callOff.contractId);
    return monthAt(awarded(contract), day)?.index === callOff.monthIndex
      ? undefined
      : this.posting.offerFor({ contract }, day);
  }
}
