import type { Side } from '../../../domain/core/roles.js';
import type {
  ProposalAction,
  ProposalKind,
  ProposalStage,
  ProposalStatus,
} from '../../../domain/freight/proposals.js';
import type { StopKind } from '../../../domain/freight/stops.js';
import type { DeductionType, ExtraType } from '../../../domain/ledger/charge-lines.js';
import type { BreakdownView } from '../../ledger/ledger.views.js';
import type { StopClockView, TermChangeView } from '../shipments/stop.views.js';

export class PlannedStopView {
  kind!: StopKind;
  place!: string;
  address!: string;
  /** A day or an instant, as it was given. */
  date!: string;
  until?: string;
  lat?: number;
  lon?: number;
  contactName?: string;
  contactPhone?: string;
  cargo?: string;
  quantity?: number;
  isEmptyReturn?: boolean;
}

export class PlanView {
  pickUpDate!: string;
  dropOffDate!: string;
  /** The carrier's promise, once it has named a crew. */
  deliveringTime?: string;
  stops!: PlannedStopView[];
  weightKg!: number;
  /** OMR without VAT. */
  price!: number;
}

/** All that the shipment comes to, with its extras. */
export class MoneyChangeView {
  before!: BreakdownView;
  after!: BreakdownView;
}

export class ProposalRemarkView {
  /** The stage that the move led to. */
  stage!: ProposalStage;
  text!: string;
}

export class ProposalView {
  _id!: string;
  shipmentId!: string;
  shipmentNumber!: string;
  clientId!: string;
  carrierId!: string;
  kind!: ProposalKind;
  proposedBy!: Side;
  status!: ProposalStatus;
  /** As the status, but says more: `referred` is with an admin, who makes it `awarded` or `dismissed`. */
  stage!: ProposalStage;
  version!: number;
  allowedActions!: ProposalAction[];
  reason?: string;
  /** Signed paths. */
  photos?: string[];
  /** These three are of a change. */
  before?: PlanView;
  after?: PlanView;
  changes?: TermChangeView[];
  /** On a client's open change of the pickup: the least that cancelling will cost afterwards, in percent of the price. */
  keptCancellationPercent?: number;
  /** OMR without VAT, of an extra or a deduction. */
  amount?: number;
  /** What an admin made of it. */
  awardedAmount?: number;
  /** Of the amount that counts. */
  breakdown?: BreakdownView;
  type?: ExtraType | DeductionType;
  name?: string;
  stopIndex?: number;
  /** Of waiting, as they stood when it was claimed. */
  clocks?: StopClockView[];
  /** While it is open: as things stand, and if it is accepted. */
  money?: MoneyChangeView;
  /** An accepted extra that has its own invoice. */
  isChargedApart?: boolean;
  /** What was typed with each answer. */
  remarks!: ProposalRemarkView[];
  /** From when an unanswered extra can be taken to an admin. */
  referableAt?: Date;
  /** When it lapses, or when a declined extra can no longer be taken to an admin. */
  expiresAt?: Date;
  /** Of its latest move. */
  movedAt?: Date;
  created_at!: Date;
}
