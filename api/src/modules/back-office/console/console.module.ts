import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts/accounts.module.js';
import { BillingModule } from '../../billing/billing.module.js';
import { ContractingModule } from '../../contracts/contracting.module.js';
import { FleetModule } from '../../fleet/fleet.module.js';
import { FreightModule } from '../../freight/freight.module.js';
import { IntegrationsModule } from '../../integrations/integrations.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { ApprovalsModule } from '../approvals/approvals.module.js';
import { PublicSiteModule } from '../public-site/public-site.module.js';
import { AccountRows } from './account-rows.js';
import { AccountSearch } from './account-search.js';
import { ACCOUNT_ROUTES } from './accounts.resource.js';
import { APPROVAL_ROUTES } from './approvals.resource.js';
import { AttentionController } from './attention.controller.js';
import { AttentionService } from './attention.service.js';
import { AuditSubjects } from './audit-subjects.js';
import { AUDIT_ROUTES } from './audit.resource.js';
import { BALANCE_ROUTES } from './balances.resource.js';
import { BILL_ROUTES } from './bills.resource.js';
import { CARD_PAYMENT_ROUTES } from './card-payments.resource.js';
import { COLLEAGUE_ROUTES } from './colleagues.resource.js';
import { COMPANY_PAPER_ROUTES } from './company-papers.resource.js';
import { CONTACT_MESSAGE_ROUTES } from './contact-messages.resource.js';
import { CONTRACT_OFFER_ROUTES } from './contract-offers.resource.js';
import { CONTRACT_ROUTES } from './contracts.resource.js';
import { AdminEditsController } from './edits.controller.js';
import { EditsService } from './edits.service.js';
import { Exporter } from './exporter.js';
import { FLEET_ROUTES } from './fleet.resource.js';
import { INVOICE_ROUTES } from './invoices.resource.js';
import { MESSAGE_DELIVERY_ROUTES } from './message-deliveries.resource.js';
import { NOTIFICATION_ROUTES } from './notifications.resource.js';
import { OFFER_ROUTES } from './offers.resource.js';
import { ORDER_OFFER_ROUTES } from './order-offers.resource.js';
import { PAYOUT_ROUTES } from './payouts.resource.js';
import { PROPOSAL_ROUTES } from './proposals.resource.js';
import { RECEIPT_ROUTES } from './receipts.resource.js';
import { SHIPMENT_ROUTES } from './shipments.resource.js';
import { STATEMENT_LINE_ROUTES } from './statement-lines.resource.js';
import { TENDER_ROUTES } from './tenders.resource.js';
import { TOP_UP_ROUTES } from './top-ups.resource.js';

const LISTS = [
  ...ACCOUNT_ROUTES,
  COLLEAGUE_ROUTES,
  BALANCE_ROUTES,
  ...FLEET_ROUTES,
  SHIPMENT_ROUTES,
  OFFER_ROUTES,
  ORDER_OFFER_ROUTES,
  PROPOSAL_ROUTES,
  CONTRACT_ROUTES,
  CONTRACT_OFFER_ROUTES,
  TENDER_ROUTES,
  BILL_ROUTES,
  RECEIPT_ROUTES,
  TOP_UP_ROUTES,
  CARD_PAYMENT_ROUTES,
  COMPANY_PAPER_ROUTES,
  STATEMENT_LINE_ROUTES,
  APPROVAL_ROUTES,
  PAYOUT_ROUTES,
  INVOICE_ROUTES,
  NOTIFICATION_ROUTES,
  MESSAGE_DELIVERY_ROUTES,
  CONTACT_MESSAGE_ROUTES,
  AUDIT_ROUTES,
];

@Module({
  imports: [
    PublicSiteModule,
    LedgerModule,
    FleetModule,
    AccountsModule,
    ContractingModule,
    FreightModule,
    BillingModule,
    IntegrationsModule,
    ApprovalsModule,
  ],
  controllers: [...LISTS, AdminEditsController, AttentionController],
  providers: [
    AccountRows,
    AccountSearch,
    AttentionService,
    AuditSubjects,
    EditsService,
    Exporter,
    ...LISTS.map(({ provider }) => provider),
  ],
})
export class ConsoleModule {}
