import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../../domain/core/limits.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { ProposingMove } from '../../../domain/freight/change-rows.js';
import type { ProposalKind } from '../../../domain/freight/proposals.js';
import { DEDUCTION_TYPES, EXTRA_TYPES } from '../../../domain/ledger/charge-lines.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { newId } from '../../../platform/database/ids.js';
import { FilesService } from '../../core/files/files.service.js';
import { AccountLatches } from '../../core/users/account-latches.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { type Shipment, tripOf } from '../shipments/shipment.schema.js';
import { type DisputedAmount, OnDisputedAmount } from '../trips/settlement.service.js';
import { Extras } from './extras.js';
import { ProposalMoves } from './proposal-moves.js';
import { sideOf, turnOf } from './proposal-situation.js';
import type { ProposeInput } from './proposal.inputs.js';
import { ProposalMapper } from './proposal.mapper.js';
import type { Proposal } from './proposal.schema.js';
import type { ProposalView } from './proposal.views.js';
import { Replanning } from './replanning.js';

const MOVES: Record<ProposalKind, ProposingMove> = {
  change: 'propose_change',
  extra: 'claim_extra',
  deduction: 'propose_deduction',
};

const FIELDS: Record<ProposalKind, readonly (keyof ProposeInput)[]> = {
  change: ['pickUpDate', 'dropOffDate', 'deliveringTime', 'stops', 'weightKg', 'price'],
  extra: ['amount', 'type', 'name', 'stopIndex'],
  deduction: ['amount', 'type'],
};

/** A field that was sent and would do nothing is refused, since its sender believes that it counts. */
function requireFitting(input: ProposeInput): void {
  const { kind, amount, type } = input;
  const foreign = Object.values(FIELDS)
    .flat()
    .filter((field) => input[field] !== undefined && !FIELDS[kind].includes(field));
  const types: readonly string[] = kind === 'extra' ? EXTRA_TYPES : DEDUCTION_TYPES;
  Refusal.throwIfAny({
    amount: kind !== 'change' && !amount ? 'required' : undefined,
    type: type && !types.includes(type) ? 'invalid_choice' : undefined,
    ...Object.fromEntries(foreign.map((field) => [field, 'not_for_this_kind'])),
  });
}

/** Making a proposal, which changes nothing until it is accepted. */
@Injectable()
export class ProposingService {
  constructor(
    private readonly moves: ProposalMoves,
    private readonly mapper: ProposalMapper,
    private readonly replanning: Replanning,
    private readonly extras: Extras,
    private readonly shipments: ShipmentQueriesService,
    private readonly shipmentMoves: ShipmentMoves,
    private readonly files: FilesService,
    private readonly latches: AccountLatches,
    private readonly clock: Clock,
  ) {}

  async create(actor: Actor, input: ProposeInput): Promise<ProposalView> {
    const { kind, reason } = input;
    const made = await this.files.transaction(input, async () => {
      const shipment = await this.shipments.own(actor, input.shipmentId);
      const { move } = this.shipmentMoves.begin(actor, MOVES[kind], shipment, input.expectedVersion);
      requireFitting(input);
      const others = await this.moves.on(shipment);
      const draft = await this.draft(actor, shipment, kind, others);
      const proposal: Proposal = {
        ...draft,
        ...(await this.contentOf(shipment, input, others)),
        reason,
        allowSameDay: draft.proposedBy === 'carrier' ? input.allowSameDay : undefined,
        photos: await this.files.attachAll(input.photos, { accountIds: [draft.clientId, draft.carrierId] }),
      };
      await this.moves.insert(actor, move, proposal, shipment);
      return proposal;
    });
    return this.mapper.one(actor, made);
  }

  /** The dispute's own notification goes to the admins too. This one asks the carrier, who can end it without them. */
  @OnDisputedAmount()
  async putToCarrier({ actor, shipment, type }: DisputedAmount): Promise<void> {
    const { move } = this.shipmentMoves.begin(actor, 'propose_deduction', shipment);
    await this.moves.outdate(
      shipment,
      ({ kind, proposedBy }) => kind === 'deduction' && proposedBy === 'client',
    );
    const {
      disputeAmountBaisa: amountBaisa,
      disputeReason: reason,
      disputePhotos: photos,
    } = tripOf(shipment);
    const draft = await this.draft(actor, shipment, 'deduction', await this.moves.on(shipment));
    await this.moves.insert(actor, move, { ...draft, amountBaisa, type, reason, photos }, shipment);
  }

  private async contentOf(
    shipment: Shipment,
    input: ProposeInput,
    others: Proposal[],
  ): Promise<Partial<Proposal>> {
    const { kind, amount = 0, type } = input;
    if (kind === 'change') return this.replanning.propose(shipment, input);
    if (kind === 'extra') return this.extras.claim(shipment, input, others);
    if (amount > tripOf(shipment).priceBaisa) throw Refusal.at('amount', 'amount_above_price');
    return { amountBaisa: amount, type };
  }

  private async draft(
    actor: Actor,
    shipment: Shipment,
    kind: ProposalKind,
    others: Proposal[],
  ): Promise<Proposal> {
    const { _id: shipmentId, clientId, trip, callOff, award } = shipment;
    const [{ carrierId, terms }, proposedBy] = [found(trip ?? callOff ?? award), sideOf(actor, shipment)];
    const own = others.filter(
      (other) => other.proposedBy === proposedBy && other.carrierId.equals(carrierId),
    );
    if (own.length >= LIMITS.proposals || own.filter(turnOf).length >= LIMITS.openProposals)
      throw new Refusal('too_many_proposals');
    // Either account may close once the shipment is settled.
    if (shipment.stage === 'settled') {
      await this.latches.requireOpen(carrierId);
      await this.latches.requireOpen(clientId, new Refusal('client_unavailable'));
    }
    return {
      _id: newId(),
      shipmentId,
      clientId,
      carrierId,
      kind,
      proposedBy,
      stage: 'pending',
      version: 1,
      terms,
      created_at: this.clock.now(),
    };
  }
}
