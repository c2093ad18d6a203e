import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { BillingModule } from '../../billing/billing.module.js';
import { IntegrationsModule } from '../../integrations/integrations.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { Approvables } from './approvables.js';
import { Approval } from './approval.schema.js';
import { ApprovalsController } from './approvals.controller.js';
import { ApprovalsService } from './approvals.service.js';

@Module({
  imports: [withModels(Approval), LedgerModule, BillingModule, IntegrationsModule],
  controllers: [ApprovalsController],
  providers: [Approvables, ApprovalsService, readerOf(Approval)],
  exports: [readerOf(Approval)],
})
export class ApprovalsModule {}
