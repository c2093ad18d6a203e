import { Injectable } from '@nestjs/common';
import {
  type ChannelName,
  CHANNELS,
  MESSAGE_PURPOSES,
  MESSAGE_STATUSES,
  type MessagePurpose,
  type MessageStatus,
} from '../../../domain/core/channels.js';
import { asPhoneQuery } from '../../../domain/core/search.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, containing, definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { MessageDelivery } from '../../core/channels/channel.schema.js';
import { toMessageDeliveryView } from '../../core/channels/delivery.views.js';
import { UsersService } from '../../core/users/users.service.js';
import { AccountSearch } from './account-search.js';
import { DATE } from './exporter.js';
import { asStored, DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { MessageDeliveryRow } from './rows.views.js';

export class MessageDeliveriesFilter extends DatedFilter {
  @IdField({ optional: true }) userId?: Id;
  @ChoiceField(CHANNELS, { optional: true }) channel?: ChannelName;
  @ChoiceField(MESSAGE_STATUSES, { optional: true }) status?: MessageStatus;
  @ChoiceField(MESSAGE_PURPOSES, { optional: true }) purpose?: MessagePurpose;
}

/** The delivery log of every channel. */
@Injectable()
export class MessageDeliveriesResource implements Resource<
  MessageDelivery,
  MessageDeliveriesFilter,
  MessageDeliveryRow
> {
  constructor(
    @InjectReader(MessageDelivery) readonly reader: Reader<MessageDelivery>,
    private readonly users: UsersService,
    private readonly search: AccountSearch,
  ) {}

  async conditions({
    q,
    userId,
    channel,
    status,
    purpose,
  }: MessageDeliveriesFilter): Promise<Condition<MessageDelivery>[]> {
    return [
      await this.search.condition<MessageDelivery>(q, ['userId', 'senderId'], (query) => [
        { reference: containing(query) },
        { channel: { $ne: 'push' }, to: containing(asPhoneQuery(query)) },
      ]),
      definedOnly({ userId, channel, status, purpose }),
    ];
  }

  async rowsOf(_admin: Actor, deliveries: MessageDelivery[]): Promise<MessageDeliveryRow[]> {
    const parties = await this.users.parties(
      deliveries.flatMap(({ userId, senderId }) => [userId, senderId]),
    );
    return deliveries.map((delivery) => ({
      ...withId(toMessageDeliveryView(delivery)),
      recipientName: delivery.userId && parties.name(delivery.userId),
      senderId: delivery.senderId?.toHexString(),
      senderName: delivery.senderId && parties.name(delivery.senderId),
    }));
  }
}

export const MESSAGE_DELIVERY_ROUTES = routesOf(MessageDeliveriesResource, {
  name: 'message-deliveries',
  filter: MessageDeliveriesFilter,
  row: MessageDeliveryRow,
  sorts: asStored('channel', 'status', 'purpose'),
  columns: [
    DATE,
    'channel',
    'recipientName',
    'to',
    'purpose',
    'senderName',
    'reference',
    'status',
    'reason',
    'detail',
    'attempts',
  ],
});
