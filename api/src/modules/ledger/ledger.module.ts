import { Module } from '@nestjs/common';
import { withModels } from '../../platform/database/models.js';
import { readerOf } from '../../platform/database/reader.js';
import { CorrectionsService } from './corrections.service.js';
import { Coverage } from './coverage.js';
import { CreditController } from './credit.controller.js';
import { CreditService } from './credit.service.js';
import { LedgerQueries } from './ledger-queries.js';
import { Entry, Hold, Receipt, UncoveredCharge, Wallet } from './ledger.schema.js';
import { LedgerService } from './ledger.service.js';
import { ReceiptsService } from './receipts.service.js';
import { SecondAdmin } from './second-admin.js';

@Module({
  imports: [withModels(Entry, Hold, Wallet, Receipt, UncoveredCharge)],
  controllers: [CreditController],
  providers: [
    CorrectionsService,
    CreditService,
    LedgerQueries,
    LedgerService,
    ReceiptsService,
    SecondAdmin,
    readerOf(Entry),
    readerOf(Receipt),
    readerOf(Wallet),
    Coverage,
  ],
  exports: [
    CorrectionsService,
    CreditService,
    LedgerQueries,
    LedgerService,
    ReceiptsService,
    SecondAdmin,
    readerOf(Entry),
    readerOf(Receipt),
    readerOf(Wallet),
    Coverage,
  ],
})
export class LedgerModule {}
