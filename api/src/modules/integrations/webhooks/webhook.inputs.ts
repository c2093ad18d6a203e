import { IsIn } from 'class-validator';
import { LIMITS } from '../../../domain/core/limits.js';
import {
  DELIVERY_STATUSES,
  type DeliveryStatus,
} from '../../../domain/integrations/webhooks/webhook-delivery.js';
import { type Subscription, SUBSCRIPTIONS } from '../../../domain/integrations/webhooks/webhook-events.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { EndpointField } from '../../../platform/input/code-fields.js';
import { failsWith, PatchOf } from '../../../platform/input/field.js';
import { ChoiceField, FlagField, TextField } from '../../../platform/input/fields.js';
import { ListField } from '../../../platform/input/list-field.js';

export class CreateWebhookInput {
  @EndpointField({ example: 'https://erp.example.com/luban' })
  url!: string;

  @TextField({ optional: true, maxLength: LIMITS.nameLength })
  description?: string;

  @ListField({
    constraints: [IsIn(SUBSCRIPTIONS, failsWith('invalid_choice', { each: true }))],
    item: String,
    max: SUBSCRIPTIONS.length,
    optional: true,
    description: 'Types such as `shipment.delivered`, or whole topics such as `shipment`. None means all.',
  })
  events?: Subscription[];
}

export class UpdateWebhookInput extends PatchOf(CreateWebhookInput) {
  @FlagField({ optional: true, description: 'While it is off, events are neither sent nor kept.' })
  isEnabled?: boolean;
}

export class DeliveriesQuery extends PageQuery {
  @ChoiceField(DELIVERY_STATUSES, { optional: true })
  status?: DeliveryStatus;
}
