import { Controller, Get, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { Exports } from '../../../platform/fairness/exports.js';
import { Reads } from '../../../platform/http/answers.js';
import type { Download } from '../../../platform/http/download.js';
import { SPREADSHEET_TYPES } from '../../../platform/http/spreadsheet.js';
import { DaysQuery } from '../../../platform/input/common-inputs.js';
import { JournalQuery, TrialBalanceQuery } from './report.inputs.js';
import { AgedDebtView, TrialBalanceView, VatSummaryView } from './report.views.js';
import { ReportsService } from './reports.service.js';

@Controller('admin/reports')
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  @Get('trial-balance')
  @Access('admin')
  @Reads('Read the balance of every book and account', TrialBalanceView)
  trialBalance(@Query() query: TrialBalanceQuery): Promise<TrialBalanceView> {
    return this.reports.trialBalance(query);
  }

  @Get('aged-debt')
  @Access('admin')
  @Reads('Read what clients owe today, by how long it is overdue', AgedDebtView)
  agedDebt(): Promise<AgedDebtView> {
    return this.reports.agedDebt();
  }

  @Get('vat-summary')
  @Access('admin')
  @Reads('Read the VAT on the documents of some days, by issuer and rate', VatSummaryView)
  vatSummary(@Query() query: DaysQuery): Promise<VatSummaryView> {
    return this.reports.vatSummary(query);
  }

  @Get('journal')
  @Access('admin')
  @Exports('Download every line of the ledger for some days', ...Object.values(SPREADSHEET_TYPES))
  journal(@Query() query: JournalQuery): Download {
    return this.reports.journal(query);
  }
}
