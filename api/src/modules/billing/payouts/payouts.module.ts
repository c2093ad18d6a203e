import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { MonthlyFeesModule } from '../../contracts/monthly-fees/monthly-fees.module.js';
import { ShipmentsModule } from '../../freight/shipments/shipments.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { BillsModule } from '../bills/bills.module.js';
import { PayoutFlags } from './payout-flags.js';
import { PayoutRunsService } from './payout-runs.service.js';
import { Payout } from './payout.schema.js';
import { PayoutsController } from './payouts.controller.js';
import { PayoutsService } from './payouts.service.js';

@Module({
  imports: [withModels(Payout), LedgerModule, BillsModule, MonthlyFeesModule, ShipmentsModule],
  controllers: [PayoutsController],
  providers: [PayoutRunsService, PayoutsService, readerOf(Payout), PayoutFlags],
  exports: [PayoutRunsService, readerOf(Payout), PayoutFlags],
})
export class PayoutsModule {}
