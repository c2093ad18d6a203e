import { Module } from '@nestjs/common';
import { FreightModule } from '../../freight/freight.module.js';
import { InvoicesModule } from '../invoices/invoices.module.js';
import { AccountReportsController } from './account-reports.controller.js';
import { DeliveryReports } from './delivery-reports.js';
import { MoneyReports } from './money-reports.js';

@Module({
  imports: [FreightModule, InvoicesModule],
  controllers: [AccountReportsController],
  providers: [DeliveryReports, MoneyReports],
})
export class AccountReportsModule {}
