import { SetMetadata } from '@nestjs/common';
import type { ChannelName, MessagePurpose } from '../../../domain/core/channels.js';
import type { NoticeKey, NoticeParams } from '../../../domain/notices.js';
import type { Id } from '../../../platform/database/ids.js';
import { defineHook, type Mark } from '../../../platform/hooks.js';
import type { MessageDelivery } from './channel.schema.js';

/** Marks the method that words such a message as it is about to go. It answers a `Note`, or nothing if the news is stale. */
export function Composes(...purposes: MessagePurpose[]): Mark<MessageDelivery> {
  return SetMetadata(Composes, purposes);
}

export interface ChannelEnd {
  userId: Id;
  channel: ChannelName;
}

/** Marks a method that acts when a user's channel has ended, in the same transaction. */
export const OnChannelEnded = defineHook<ChannelEnd>();

export interface ChannelAlarm {
  key: NoticeKey;
  params: NoticeParams;
}

/** Marks a method that tells the admins of something that only they can mend. */
export const OnChannelAlarm = defineHook<ChannelAlarm>();
