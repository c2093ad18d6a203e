import { Injectable } from '@nestjs/common';
import { toIso } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import { found } from '../../../domain/errors.js';
import { proposalWorkflow } from '../../../domain/freight/proposal-workflow.js';
import { PROPOSAL_ACTIONS, type ProposalStage, proposalStatusOf } from '../../../domain/freight/proposals.js';
import { endsOf } from '../../../domain/freight/stops.js';
import type { PricedLine } from '../../../domain/ledger/charge-lines.js';
import { toPercent } from '../../../domain/ledger/charges.js';
import type { Actor } from '../../../platform/access/actor.js';
import { actionsOpenTo } from '../../../platform/access/duty.js';
import { Clock } from '../../../platform/clock.js';
import { lookupIn } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { FileLinks } from '../../core/files/file-links.js';
import { breakdownInRials, toBreakdownView } from '../../ledger/breakdown.mapper.js';
import type { BreakdownView } from '../../ledger/ledger.views.js';
import { allLinesOf, breakdownOfLines } from '../shipments/deal-lines.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { carrierIdOf, type Shipment } from '../shipments/shipment.schema.js';
import { toClockView } from '../shipments/stop-clocks.js';
import { toChangeViews } from '../shipments/stop.mapper.js';
import { extraOf } from './extras.js';
import { feeKeptBy } from './plans.js';
import { proposalSituationOf, referableAtOf, turnOf } from './proposal-situation.js';
import type { Plan, Proposal } from './proposal.schema.js';
import type { MoneyChangeView, PlanView, ProposalView } from './proposal.views.js';

function toPlanView({ stops, weightKg, priceBaisa, delivering }: Plan): PlanView {
  const { pickUp, dropOff } = endsOf(stops);
  return {
    pickUpDate: toIso(pickUp.date),
    dropOffDate: toIso(dropOff.date),
    deliveringTime: delivering && toIso(delivering),
    stops: stops.map((stop) => ({ ...stop, date: toIso(stop.date), until: stop.until && toIso(stop.until) })),
    weightKg,
    price: toRials(priceBaisa),
  };
}

function linesOnceAccepted(proposal: Proposal, shipment: Shipment): PricedLine[] {
  const [{ kind, after, amountBaisa = 0 }, lines] = [proposal, allLinesOf(shipment)];
  if (kind === 'extra') return [...lines, extraOf(proposal, shipment)];
  const [freight, ...extras] = [found(lines[0]), ...lines.slice(1)];
  const changedBaisa = after?.pricing === 'included' ? 0 : after?.priceBaisa;
  return [{ ...freight, priceBaisa: changedBaisa ?? freight.priceBaisa - amountBaisa }, ...extras];
}

function moneyOf(proposal: Proposal, shipment: Shipment): MoneyChangeView {
  const total = (lines: PricedLine[]): BreakdownView => breakdownInRials(breakdownOfLines(shipment, lines));
  return { before: total(allLinesOf(shipment)), after: total(linesOnceAccepted(proposal, shipment)) };
}

@Injectable()
export class ProposalMapper {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly links: FileLinks,
    private readonly clock: Clock,
  ) {}

  async one(actor: Actor, proposal: Proposal): Promise<ProposalView> {
    return this.toView(actor, proposal, await this.shipments.byId(proposal.shipmentId));
  }

  async page(actor: Actor, { items, total }: Page<Proposal>): Promise<Page<ProposalView>> {
    const shipmentOf = lookupIn(await this.shipments.byIds(items.map(({ shipmentId }) => shipmentId)));
    return {
      items: items.map((proposal) => this.toView(actor, proposal, found(shipmentOf(proposal.shipmentId)))),
      total,
    };
  }

  private toView(actor: Actor, proposal: Proposal, shipment: Shipment): ProposalView {
    const { kind, stage, before, after, amountBaisa, awardedBaisa, remarks = {} } = proposal;
    const situation = proposalSituationOf(actor, proposal, shipment, this.clock.now());
    // The shipment may have moved on between the two reads.
    const isOpen = turnOf(proposal) !== undefined && proposal.carrierId.equals(carrierIdOf(shipment));
    const keptBps = isOpen ? feeKeptBy(proposal, shipment) : undefined;
    return {
      _id: proposal._id.toHexString(),
      shipmentId: proposal.shipmentId.toHexString(),
      shipmentNumber: shipment.number,
      clientId: proposal.clientId.toHexString(),
      carrierId: proposal.carrierId.toHexString(),
      kind,
      proposedBy: proposal.proposedBy,
      status: proposalStatusOf(stage),
      stage,
      version: proposal.version,
      allowedActions: proposalWorkflow.allowed(actionsOpenTo(actor, PROPOSAL_ACTIONS), situation),
      reason: proposal.reason,
      photos: this.links.signAll(proposal.photos),
      ...(before &&
        after && {
          before: toPlanView(before),
          after: toPlanView(after),
          changes: toChangeViews(before, after),
        }),
      keptCancellationPercent: keptBps && toPercent(keptBps),
      ...(amountBaisa && {
        amount: toRials(amountBaisa),
        awardedAmount: awardedBaisa && toRials(awardedBaisa),
        breakdown: toBreakdownView(awardedBaisa ?? amountBaisa, proposal.terms),
      }),
      type: proposal.type,
      name: proposal.name,
      stopIndex: proposal.stopIndex,
      clocks: proposal.clocks?.map(toClockView),
      money: isOpen ? moneyOf(proposal, shipment) : undefined,
      isChargedApart: proposal.isChargedApart,
      remarks: (Object.entries(remarks) as [ProposalStage, string][]).map(([reached, text]) => ({
        stage: reached,
        text,
      })),
      referableAt: kind === 'extra' && stage === 'pending' ? referableAtOf(proposal) : undefined,
      expiresAt: proposal.expiresAt,
      movedAt: proposal.movedAt,
      created_at: proposal.created_at,
    };
  }
}
