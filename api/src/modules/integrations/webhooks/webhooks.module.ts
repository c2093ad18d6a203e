import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { AccountsModule } from '../../accounts/accounts.module.js';
import { BillingModule } from '../../billing/billing.module.js';
import { ContractingModule } from '../../contracts/contracting.module.js';
import { FreightModule } from '../../freight/freight.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { CallSlots } from './call-slots.js';
import { DeliveriesService } from './deliveries.service.js';
import { DeliveryQueue } from './delivery-queue.js';
import { DeliveryRunner } from './delivery-runner.js';
import { EventPublisher } from './event-publisher.js';
import { EventSubjects } from './event-subjects.js';
import { WebhookSender } from './webhook-sender.js';
import { Delivery, Webhook } from './webhook.schema.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [
    withModels(Webhook, Delivery),
    LedgerModule,
    AccountsModule,
    ContractingModule,
    FreightModule,
    BillingModule,
  ],
  controllers: [WebhooksController],
  providers: [
    CallSlots,
    DeliveriesService,
    DeliveryQueue,
    DeliveryRunner,
    EventPublisher,
    EventSubjects,
    WebhookSender,
    WebhooksService,
  ],
  exports: [WebhooksService],
})
export class WebhooksModule {}
