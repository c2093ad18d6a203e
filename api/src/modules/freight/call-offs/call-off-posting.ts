import { Injectable } from '@nestjs/common';
import { monthAt, type TermMonth } from '../../../domain/contracts/contract-term.js';
import { contractWorkflow } from '../../../domain/contracts/contract-workflow.js';
import type { Day } from '../../../domain/core/calendar.js';
import { knownPlace } from '../../../domain/core/catalogues/places.js';
import { found, Refusal } from '../../../domain/errors.js';
import { type CallOffPricing, confirmByOf, isBinding } from '../../../domain/freight/call-offs.js';
import { breakdownOf } from '../../../domain/ledger/charges.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import { ContractMoves } from '../../contracts/contracts/contract-moves.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { contractSituationOf } from '../../contracts/contracts/contract-situation.js';
import { agreedLoadPriceOf, awarded } from '../../contracts/contracts/running-contract.js';
import { Allowances } from '../../contracts/monthly-fees/allowances.js';
import { ContractCalendar } from '../../contracts/monthly-fees/contract-calendar.js';
import type { FrozenTerms } from '../../core/settings/frozen-terms.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { derivedFrom } from '../shipments/derived-fields.js';
import { contractProblemsOf, namerFor } from '../shipments/load-checks.js';
import { type Order, ShipmentDrafts } from '../shipments/shipment-drafts.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import type { PostShipmentInput } from '../shipments/shipment.inputs.js';
import { ShipmentMapper } from '../shipments/shipment.mapper.js';
import { Shipment } from '../shipments/shipment.schema.js';
import type { ShipmentView } from '../shipments/shipment.views.js';
import { ShipmentsService } from '../shipments/shipments.service.js';
import { CallOffTurns } from './call-off-turns.js';
import type { CallOff } from './call-off.schema.js';
import { LaneRouting, type LaneSeat, type CallOffSource, sourceAmong } from './lane-routing.js';

export interface CallOffOffer {
  month: TermMonth;
  pricing: CallOffPricing;
  includedLeft: number;
  priceBaisa: number;
  terms: FrozenTerms;
}

/** Posting a load under a contract: no bidding, the contract's price, and the money held at once. */
@Injectable()
export class CallOffPosting {
  constructor(
    private readonly contracts: ContractQueriesService,
    private readonly contractMoves: ContractMoves,
    private readonly calendar: ContractCalendar,
    private readonly allowances: Allowances,
    private readonly routing: LaneRouting,
    private readonly shipments: ShipmentQueriesService,
    private readonly market: ShipmentsService,
    private readonly drafts: ShipmentDrafts,
    private readonly moves: ShipmentMoves,
    private readonly mapper: ShipmentMapper,
    private readonly ledger: LedgerService,
    private readonly settings: SettingsService,
    private readonly users: UsersService,
    private readonly turns: CallOffTurns,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async post(actor: Actor, { contractId, laneId, ...input }: PostShipmentInput): Promise<ShipmentView> {
    const order = await this.market.orderIn(actor, input);
    if (input.bookNowPrice) throw Refusal.at('bookNowPrice', 'price_is_fixed');
    Refusal.throwIfAny(contractProblemsOf(order.load, namerFor(input)));
    const find = async (): Promise<CallOffSource> => {
      const contracts = contractId
        ? [await this.contracts.managed(actor, contractId)]
        : await this.contracts.onLane(actor.accountId, found(laneId));
      return sourceAmong(contracts, order.load, namerFor(input), laneId);
    };
    const { contract } = await find();
    // By itself, so that a month's start, and the word that it is unfunded, outlast a refusal.
    await this.transactions.repeatable(() => this.calendar.advance(contract._id));
    const shipment = await this.turns.take(actor.accountId.toHexString(), () =>
      this.transactions.run(async () => this.make(actor, await find(), order)),
    );
    return this.mapper.one(actor, shipment);
  }

  /** What a load picked up on that day would cost, or why there can be none. */
  async offerFor({ contract, lane }: LaneSeat, pickUpDay: Day): Promise<CallOffOffer> {
    contractWorkflow.decide('call_off', {
      ...contractSituationOf('system', contract, this.clock.today()),
      part: 'owner',
    });
    const running = awarded(contract);
    const month = monthAt(running, pickUpDay);
    if (!month) throw Refusal.at('pickUpDate', 'outside_contract_term');
    const includedLeft = await this.allowances.leftIn(running, month);
    const monthlyPricing = includedLeft > 0 ? 'included' : 'extra';
    return {
      month,
      pricing: running.agreedPriceBasis === 'month' ? monthlyPricing : 'per_load',
      includedLeft,
      priceBaisa: lane?.priceBaisa ?? agreedLoadPriceOf(running),
      terms: await this.settings.termsWith(running.carrierId, running.agreedRates),
    };
  }

  /** Makes all of an order's loads or none, and answers the first. Those of a schedule or an import are announced by a digest instead. */
  @InTransaction()
  async make(
    mover: Actor | 'system',
    source: CallOffSource,
    order: Order,
    { slot, isInDigest = false }: { slot?: string; isInDigest?: boolean } = {},
  ): Promise<Shipment> {
    const { event, tell } = contractWorkflow.move('call_off');
    const { clientId, waitingTerms } = source.contract;
    const clientName = await this.users.nameOf(clientId);
    // The contract says who gets it.
    const drafts = await this.drafts.of(clientId, {
      ...order,
      waitingTerms,
      audience: 'market',
      opensToMarketAt: undefined,
    });
    const seats = await this.routing.take(source, found(drafts[0]).pickUpDate.day, drafts.length);
    const made: Shipment[] = [];
    for (const [index, { isBehind, ...draft }] of drafts.entries()) {
      const seat = found(seats[index]);
      const load = { ...draft, callOff: await this.callOffFor(seat, draft, { slot }) };
      const shipment: Shipment = { ...load, ...derivedFrom(load, clientName), stage: 'processing' };
      const count = seats.filter((each) => each === seat).length;
      const told = count > 1 ? ({ carrier: 'order_called_off' } as const) : tell;
      const isNews = !isInDigest && seats.indexOf(seat) === index;
      await this.moves.insert(
        mover,
        shipment,
        { event, tell: isNews ? told : {} },
        count > 1 ? { count } : {},
      );
      made.push(shipment);
    }
    return found(made[0]);
  }

  /** A load that passes down brings its hold along. A refusal for want of credit has written nothing that matters. */
  @InTransaction()
  async callOffFor(
    seat: LaneSeat,
    load: Shipment,
    { slot, holdId, passed }: Pick<CallOff, 'slot' | 'holdId' | 'passed'>,
  ): Promise<CallOff> {
    const { contract, lane } = seat;
    const { month, pricing, priceBaisa, terms } = await this.offerFor(seat, load.pickUpDate.day);
    const running = awarded(contract);
    const { _id: contractId, clientId, carrierId } = running;
    const now = this.clock.now();
    // Only a schedule can get here for a blocked client, who could then neither stop it nor dispute its loads.
    if ((await this.users.byId(clientId))?.isBlocked) throw new Refusal('account_blocked');
    if (pricing === 'included' && running.startDay > this.clock.today()) {
      // No fee is held before the start, so the first one has to be in reach.
      const amountBaisa = breakdownOf(running.agreedPriceBaisa, terms).totalBaisa;
      if (await this.ledger.obstacleToHolding(clientId, amountBaisa)) throw new Refusal('contract_unfunded');
    }
    await this.contractMoves.countCallOff(running);

    const amountBaisa = breakdownOf(priceBaisa, terms).totalBaisa;
    const callOff: CallOff = {
      contractId,
      contractNumber: contract.number,
      carrierId,
      monthIndex: month.index,
      pricing,
      priceBaisa,
      terms,
      holdId:
        pricing === 'included'
          ? undefined
          : await this.ledger.rehold(holdId, {
              accountId: clientId,
              amountBaisa,
              subjectType: 'shipment',
              subjectId: load._id,
            }),
      confirmBy: confirmByOf(load.pickUpDate, now, load.pickUpEndsAt),
      laneId: lane?.laneId,
      passed,
      isBinding:
        !passed &&
        (await this.isWithinBid(seat, month)) &&
        isBinding(
          {
            ...contract,
            origin: lane?.origin ?? contract.origin,
            destination: lane?.destination ?? contract.destination,
            truckType: lane?.truckType ?? contract.truckType,
          },
          {
            ...load,
            from: knownPlace(load.pickUpPlace),
            to: knownPlace(load.dropOffPlace),
            hasStopsBetween: load.stops.length > 2,
          },
          {
            at: now,
            othersThatDay: await this.shipments.countBinding(contractId, load.pickUpDate.day),
          },
        ),
      slot,
    };
    if (pricing !== 'per_load') await this.allowances.take(callOff);

    return callOff;
  }

  /** A backup has promised nothing, and a primary no more than the most that it bid. */
  private async isWithinBid({ contract, lane }: LaneSeat, month: TermMonth): Promise<boolean> {
    if (!lane) return true;
    const counted = { contractId: contract._id, laneId: lane.laneId, monthIndex: month.index };
    return lane.loadsPerMonth > 0 && (await this.shipments.countOnLane(counted)) < lane.maxLoadsPerMonth;
  }
}
