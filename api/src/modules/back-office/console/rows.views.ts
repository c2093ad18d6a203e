import { ApiProperty } from '@nestjs/swagger';
import type { AccountAction, Role } from '../../../domain/core/roles.js';
import type { SubjectType, TimelineEvent } from '../../../domain/core/timeline.js';
import { CompanyPaperView } from '../../accounts/company-papers/company-paper.views.js';
import { ColleagueView } from '../../accounts/teams/team.views.js';
import { BillView } from '../../billing/bills/bill.views.js';
import { CardPaymentView } from '../../billing/card-payments/card-payment.views.js';
import { InvoiceView } from '../../billing/invoices/invoice.views.js';
import { PayoutView } from '../../billing/payouts/payout.views.js';
import { TopUpView } from '../../billing/top-ups/top-up.views.js';
import { ContractOfferView } from '../../contracts/contract-offers/contract-offer.views.js';
import { ContractView } from '../../contracts/contracts/contract.views.js';
import { TenderSummaryView } from '../../contracts/tenders/tender.views.js';
import { MessageDeliveryView } from '../../core/channels/delivery.views.js';
import { NotificationView } from '../../core/notifications/notification.views.js';
import { UserView } from '../../core/users/user.views.js';
import { DriverView } from '../../fleet/drivers/driver.views.js';
import { TruckView } from '../../fleet/trucks/truck.views.js';
import { OrderOfferView } from '../../freight/orders/order.views.js';
import { ProposalView } from '../../freight/proposals/proposal.views.js';
import { ShipmentOfferView } from '../../freight/shipment-offers/shipment-offer.views.js';
import { ShipmentView } from '../../freight/shipments/shipment.views.js';
import { StatementLineView } from '../../integrations/bank-statements/statement.views.js';
import { ReceiptView } from '../../ledger/ledger.views.js';
import { ApprovalView } from '../approvals/approval.views.js';
import { ContactMessageView } from '../public-site/contact-message.views.js';

/** Amounts are OMR, here and in the other rows. */
export class AccountRow extends UserView {
  id!: string;
  name!: string;
  balance!: number;
  held!: number;
  creditLimit!: number;
  available!: number;
  earnings!: number;
  waitingEarnings!: number;
  lastSignInAt?: Date;
  allowedActions!: AccountAction[];
  /** Changes with the details that an admin can edit. An edit that carries an old one is refused. */
  etag!: string;
}

export class ColleagueRow extends ColleagueView {
  id!: string;
  name!: string;
  accountName!: string;
  hasSecondFactor!: boolean;
}

export class TruckRow extends TruckView {
  id!: string;
  carrierName!: string;
}

export class DriverRow extends DriverView {
  id!: string;
  name!: string;
  carrierName!: string;
}

export class ShipmentRow extends ShipmentView {
  id!: string;
  clientName!: string;
  carrierName?: string;
}

export class OfferRow extends ShipmentOfferView {
  id!: string;
  shipmentNumber!: string;
  clientName!: string;
  carrierName!: string;
}

export class OrderOfferRow extends OrderOfferView {
  id!: string;
  shipmentNumber!: string;
  clientName!: string;
  carrierName!: string;
}

export class ProposalRow extends ProposalView {
  id!: string;
  clientName!: string;
  carrierName!: string;
}

export class ContractRow extends ContractView {
  id!: string;
  clientName!: string;
  carrierName?: string;
}

export class ContractOfferRow extends ContractOfferView {
  id!: string;
  clientName!: string;
  carrierName!: string;
}

export class TenderRow extends TenderSummaryView {
  id!: string;
  clientName!: string;
}

export class BillRow extends BillView {
  id!: string;
  accountName!: string;
  daysOverdue!: number;
}

export class ReceiptRow extends ReceiptView {
  id!: string;
  accountName!: string;
  recordedByName!: string;
}

export class ContactMessageRow extends ContactMessageView {
  id!: string;
}

export class TopUpRow extends TopUpView {
  /** Another account has reported the same bank reference, so one of the two claims money that is not its own. */
  isContested!: boolean;
  /** A receipt of this amount that a statement has credited to the client, and that may be this very transfer. */
  maybeCreditedAs?: string;
  id!: string;
  accountName!: string;
  receiptId?: string;
}

export class PayoutRow extends PayoutView {
  id!: string;
}

export class InvoiceRow extends InvoiceView {
  id!: string;
  carrierId!: string;
  /** On freight only. */
  clientId?: string;
}

export class NotificationRow extends NotificationView {
  id!: string;
  recipientName!: string;
}

export class AuditRow {
  id!: string;
  event!: TimelineEvent;
  subjectType!: SubjectType;
  subjectId!: string;
  /** Its number, plate or name. Absent for the settings, and for a contract that was deleted. */
  subjectName?: string;
  /** Set when the subject is an account. */
  subjectRole?: Role;
  /** The account that acted. Absent when a driver or the system did. */
  actorId?: string;
  actorRole?: Role;
  /** Also a driver's, for a step that came through the driver link. */
  actorName?: string;
  /** The person who acted for that account. */
  personName?: string;
  /** That person is an admin. */
  isByLuban?: boolean;
  actingReason?: string;
  /** The API key that acted for it. */
  apiKeyName?: string;
  /** The carrier whose offer or trip the row is about. */
  carrierId?: string;
  carrierName?: string;
  price?: number;
  reason?: string;
  /** A signed path. */
  file?: string;
  /** The new values. A name that ends in Baisa is in thousandths of a rial, and one in Bps in hundredths of a percent. */
  @ApiProperty({ type: Object, required: false, additionalProperties: true })
  values?: Record<string, string | number | boolean | null>;
  created_at!: Date;
}

export class MessageDeliveryRow extends MessageDeliveryView {
  id!: string;
  recipientName?: string;
  /** The account whose doing it tells of. */
  senderId?: string;
  senderName?: string;
}

export class CardPaymentRow extends CardPaymentView {
  id!: string;
  accountName!: string;
  /** The gateway's own id. */
  sessionId!: string;
}

export class StatementLineRow extends StatementLineView {
  id!: string;
  /** A second admin has been asked to credit it. */
  awaitsApproval!: boolean;
  accountName?: string;
}

export class ApprovalRow extends ApprovalView {
  id!: string;
  accountName?: string;
  requestedByName!: string;
  decidedByName?: string;
  /** The admin who asks made it, and so can only withdraw it. */
  isMine!: boolean;
}

/** With the carrier's details of today, to compare it with. */
export class CompanyPaperRow extends CompanyPaperView {
  id!: string;
  accountName!: string;
  crNumber?: string;
  companyLocation?: string;
  vatNumber?: string;
  isVerified!: boolean;
  /** Of those details. */
  etag!: string;
}
