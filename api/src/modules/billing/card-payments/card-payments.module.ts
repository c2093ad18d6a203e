import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { CardPayment } from './card-payment.schema.js';
import { CardPaymentsController } from './card-payments.controller.js';
import { CardPaymentsService } from './card-payments.service.js';
import { Thawani } from './thawani.js';

@Module({
  imports: [withModels(CardPayment), LedgerModule],
  controllers: [CardPaymentsController],
  providers: [CardPaymentsService, Thawani, readerOf(CardPayment)],
  exports: [readerOf(CardPayment)],
})
export class CardPaymentsModule {}
