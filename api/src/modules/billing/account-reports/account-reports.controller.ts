import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Exports } from '../../../platform/fairness/exports.js';
import { Reads } from '../../../platform/http/answers.js';
import type { Download } from '../../../platform/http/download.js';
import { SPREADSHEET_TYPES } from '../../../platform/http/spreadsheet.js';
import { DaysQuery } from '../../../platform/input/common-inputs.js';
import {
  DaysExportQuery,
  EarningsExportQuery,
  EarningsQuery,
  OnTimeExportQuery,
  OnTimeQuery,
  SpendExportQuery,
  SpendQuery,
} from './account-report.inputs.js';
import {
  EarningsReportView,
  OnTimeReportView,
  PricesReportView,
  SpendReportView,
  WaitingReportView,
} from './account-report.views.js';
import { DeliveryReports } from './delivery-reports.js';
import { MoneyReports } from './money-reports.js';
import {
  EARNINGS_COLUMNS,
  groupColumns,
  ON_TIME_COLUMNS,
  PRICE_COLUMNS,
  reportSheet,
  SPEND_COLUMNS,
  WAITING_COLUMNS,
} from './report-sheets.js';

const SPREADSHEETS = Object.values(SPREADSHEET_TYPES);

@ApiTags('Reports')
@Controller('reports')
export class AccountReportsController {
  constructor(
    private readonly money: MoneyReports,
    private readonly deliveries: DeliveryReports,
  ) {}

  @Get('spend')
  @Access('client')
  @Reads('Read what my invoices of some days come to, less credit notes', SpendReportView)
  spend(@CurrentActor() actor: Actor, @Query() query: SpendQuery): Promise<SpendReportView> {
    return this.money.spend(actor, query);
  }

  @Get('spend/export')
  @Access('client')
  @Exports('Export what my invoices of some days come to, less credit notes', ...SPREADSHEETS)
  async exportSpend(@CurrentActor() actor: Actor, @Query() query: SpendExportQuery): Promise<Download> {
    return reportSheet(
      'spend',
      actor,
      query,
      await this.money.spend(actor, query),
      groupColumns(query.groupBy ?? 'month'),
      SPEND_COLUMNS,
    );
  }

  @Get('prices')
  @Access('client')
  @Reads('Read what I paid on each lane, beside the price guide', PricesReportView)
  prices(@CurrentActor() actor: Actor, @Query() query: DaysQuery): Promise<PricesReportView> {
    return this.deliveries.prices(actor, query);
  }

  @Get('prices/export')
  @Access('client')
  @Exports('Export what I paid on each lane, beside the price guide', ...SPREADSHEETS)
  async exportPrices(@CurrentActor() actor: Actor, @Query() query: DaysExportQuery): Promise<Download> {
    return reportSheet('prices', actor, query, await this.deliveries.prices(actor, query), PRICE_COLUMNS);
  }

  @Get('on-time')
  @Access('client')
  @Reads('Read how many of my loads were delivered on time', OnTimeReportView)
  onTime(@CurrentActor() actor: Actor, @Query() query: OnTimeQuery): Promise<OnTimeReportView> {
    return this.deliveries.onTime(actor, query);
  }

  @Get('on-time/export')
  @Access('client')
  @Exports('Export how many of my loads were delivered on time', ...SPREADSHEETS)
  async exportOnTime(@CurrentActor() actor: Actor, @Query() query: OnTimeExportQuery): Promise<Download> {
    return reportSheet(
      'on-time',
      actor,
      query,
      await this.deliveries.onTime(actor, query),
      groupColumns(query.groupBy ?? 'carrier'),
      ON_TIME_COLUMNS,
    );
  }

  @Get('waiting')
  @Access('client')
  @Reads('Read how long trucks stood at each of my sites', WaitingReportView)
  waiting(@CurrentActor() actor: Actor, @Query() query: DaysQuery): Promise<WaitingReportView> {
    return this.deliveries.waiting(actor, query);
  }

  @Get('waiting/export')
  @Access('client')
  @Exports('Export how long trucks stood at each of my sites', ...SPREADSHEETS)
  async exportWaiting(@CurrentActor() actor: Actor, @Query() query: DaysExportQuery): Promise<Download> {
    return reportSheet('waiting', actor, query, await this.deliveries.waiting(actor, query), WAITING_COLUMNS);
  }

  @Get('earnings')
  @Access('carrier')
  @Reads('Read what I earned on the invoices of some days, less credit notes', EarningsReportView)
  earnings(@CurrentActor() actor: Actor, @Query() query: EarningsQuery): Promise<EarningsReportView> {
    return this.money.earnings(actor, query);
  }

  @Get('earnings/export')
  @Access('carrier')
  @Exports('Export what I earned on the invoices of some days, less credit notes', ...SPREADSHEETS)
  async exportEarnings(@CurrentActor() actor: Actor, @Query() query: EarningsExportQuery): Promise<Download> {
    return reportSheet(
      'earnings',
      actor,
      query,
      await this.money.earnings(actor, query),
      groupColumns(query.groupBy ?? 'month'),
      EARNINGS_COLUMNS,
    );
  }
}
