import { Module } from '@nestjs/common';
import { AccountReportsModule } from './account-reports/account-reports.module.js';
import { BillsModule } from './bills/bills.module.js';
import { CardPaymentsModule } from './card-payments/card-payments.module.js';
import { InvoicesModule } from './invoices/invoices.module.js';
import { PayoutsModule } from './payouts/payouts.module.js';
import { ReportsModule } from './reports/reports.module.js';
import { TopUpsModule } from './top-ups/top-ups.module.js';

const MODULES = [
  TopUpsModule,
  CardPaymentsModule,
  InvoicesModule,
  BillsModule,
  PayoutsModule,
  ReportsModule,
  AccountReportsModule,
];

@Module({ imports: MODULES, exports: MODULES })
export class BillingModule {}
