import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { BillingModule } from '../../billing/billing.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { ImportsModule } from '../imports/imports.module.js';
import { LineMatcher } from './line-matcher.js';
import { StatementImport } from './statement-import.js';
import { StatementLine } from './statement-line.schema.js';
import { StatementLinesService } from './statement-lines.service.js';
import { StatementsController } from './statements.controller.js';

@Module({
  imports: [withModels(StatementLine), LedgerModule, BillingModule, ImportsModule],
  controllers: [StatementsController],
  providers: [LineMatcher, StatementImport, StatementLinesService, readerOf(StatementLine)],
  exports: [StatementLinesService, readerOf(StatementLine)],
})
export class BankStatementsModule {}
