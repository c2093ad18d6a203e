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
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import { ContractMoves } from '../../contracts/contracts/contract-moves.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { contractSituationOf } from '../../contracts/contracts/contract-situation.js';
import { Contract } from '../../contracts/contracts/contract.schema.js';
import { agreedLoadPriceOf, awarded } from '../../contracts/contracts/running-contract.js';
import { Allowances } from '../../contracts/monthly-fees/allowances.js';
import { ContractCalendar } from '../../contracts/monthly-fees/contract-calendar.js';
import { FrozenTerms } from '../../core/settings/frozen-terms.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { derivedFrom } from '../shipments/derived-fields.js';
import { contractProblemsOf, namerFor } from '../shipments/load-checks.js';
import { type Order, ShipmentDrafts } from '../shipments/shipment-drafts.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { OrderInput } from '../shipments/shipment.inputs.js';
import { ShipmentMapper } from '../shipments/shipment.mapper.js';
import { Shipment } from '../shipments/shipment.schema.js';
import type { ShipmentView } from '../shipments/shipment.views.js';
import { ShipmentsService } from '../shipments/shipments.service.js';
import { CallOff } from './call-off.schema.js';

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
    private readonly shipments: ShipmentQueriesService,
    private readonly market: ShipmentsService,
    private readonly drafts: ShipmentDrafts,
    private readonly moves: ShipmentMoves,
    private readonly mapper: ShipmentMapper,
    private readonly ledger: LedgerService,
    private readonly settings: SettingsService,
    private readonly users: UsersService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async post(actor: Actor, contractId: Id, input: OrderInput): Promise<ShipmentView> {
    const order = await this.market.orderIn(actor, input);
    if (input.bookNowPrice) throw Refusal.at('bookNowPrice', 'price_is_fixed');
    Refusal.throwIfAny(contractProblemsOf(order.load, namerFor(input)));
    await this.contracts.managed(actor, contractId);
    // By itself, so that a month's start, and the word that it is unfunded, outlast a refusal.
    await this.transactions.repeatable(() => this.calendar.advance(contractId));
    const shipment = await this.transactions.run(async () =>
      this.make(actor, await this.contracts.managed(actor, contractId), order),
    );
    return this.mapper.one(actor, shipment);
  }

  /** What a load picked up on that day would cost, or why there can be none. */
  async offerFor(contract: Contract, pickUpDay: Day): Promise<CallOffOffer> {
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
      priceBaisa: agreedLoadPriceOf(running),
      terms: await this.settings.termsWith(running.carrierId, running.agreedRates),
    };
  }

  /** Makes all of an order's loads or none, and answers the first. Those of a schedule or an import are announced by a digest instead. */
  @InTransaction()
  async make(
    mover: Actor | 'system',
    contract: Contract,
    order: Order,
    { slot, isInDigest = false }: { slot?: string; isInDigest?: boolean } = {},
  ): Promise<Shipment> {
    const { event, tell } = contractWorkflow.move('call_off');
    const clientName = await this.users.nameOf(contract.clientId);
    const made: Shipment[] = [];
    for (const { isBehind, ...draft } of await this.drafts.of(contract.clientId, {
      ...order,
      waitingTerms: contract.waitingTerms,
    })) {
      const load = { ...draft, callOff: await this.callOffFor(contract, draft, slot) };
      const shipment: Shipment = { ...load, ...derivedFrom(load, clientName), stage: 'processing' };
      const told = draft.order ? ({ carrier: 'order_called_off' } as const) : tell;
      await this.moves.insert(mover, shipment, { event, tell: isInDigest || made.length > 0 ? {} : told });
      made.push(shipment);
    }
    return found(made[0]);
  }

  private async callOffFor(contract: Contract, load: Shipment, slot: string | undefined): Promise<CallOff> {
    const { month, pricing, priceBaisa, terms } = await this.offerFor(contract, load.pickUpDate.day);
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
          : await this.ledger.hold({
              accountId: clientId,
              amountBaisa,
              subjectType: 'shipment',
              subjectId: load._id,
            }),
      confirmBy: confirmByOf(load.pickUpDate, now, load.pickUpEndsAt),
      isBinding: isBinding(
        contract,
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
}
