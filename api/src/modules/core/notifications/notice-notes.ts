import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { PHONE_CHANNELS } from '../../../domain/core/channels.js';
import { isolate, type Language } from '../../../domain/core/language.js';
import { type Note, shortened, unlinked } from '../../../domain/core/message-templates.js';
import { choicesOf } from '../../../domain/core/topics.js';
import { topicOf } from '../../../domain/notice-topics.js';
import { wordNotice } from '../../../domain/notices.js';
import { Config } from '../../../platform/config/config.js';
import { NEWEST_FIRST } from '../../../platform/database/paging.js';
import { Composes } from '../channels/channel-hooks.js';
import type { MessageDelivery } from '../channels/channel.schema.js';
import { type User, verifiedPhoneOf } from '../users/user.schema.js';
import { UsersService } from '../users/users.service.js';
import { toNotificationView } from './notification.mapper.js';
import { Notification } from './notification.schema.js';

const TEXT_LENGTH = 240;
const TYPED = ['name', 'reason', 'text', 'textAr'] as const;

function lineOf(notification: Notification, lang: Language): string {
  const { key, params = {}, reference } = notification;
  // An admin's own message may have links.
  const typed =
    key === 'message' ? [] : TYPED.map((name) => [name, params[name] && unlinked(params[name])] as const);
  const content = wordNotice(key, { ...params, ...Object.fromEntries(typed) }, lang);
  const sentence = shortened(content.replace(/\.$/, ''), TEXT_LENGTH);
  return reference ? `${sentence} (${isolate(reference)})` : sentence;
}

/** Asked again as it is sent, since a digest or a retry may be hours old. */
function isStillWanted(notification: Notification, reader: User, { channel, to }: MessageDelivery): boolean {
  const topic = topicOf(notification);
  if (!topic || reader.isBlocked) return false;
  if (channel === 'push') return choicesOf(reader, channel)[topic];
  return verifiedPhoneOf(reader) === to && PHONE_CHANNELS.some((each) => choicesOf(reader, each)[topic]);
}

/** Words notifications for a phone. What has been read in the app meanwhile is left out. */
@Injectable()
export class NoticeNotes {
  constructor(
    @InjectModel(Notification.name) private readonly notifications: Model<Notification>,
    private readonly users: UsersService,
    private readonly config: Config,
  ) {}

  @Composes('notice', 'market', 'digest')
  async compose(delivery: MessageDelivery): Promise<Note | undefined> {
    const reader = delivery.userId && (await this.users.byId(delivery.userId));
    if (!reader) return undefined;
    const unread = await this.notifications
      .find({ _id: { $in: delivery.subjectIds }, recipientId: reader._id, isRead: false })
      .sort(NEWEST_FIRST)
      .lean();
    const [latest, ...others] = unread.filter((each) => isStillWanted(each, reader, delivery));
    if (!latest) return undefined;

    const [{ lang }, line] = [reader, lineOf(latest, reader.lang)];
    const [text, path] =
      others.length > 0
        ? [
            wordNotice('digest', { count: others.length + 1, text: line }, lang),
            `/${latest.area}/notifications`,
          ]
        : [line, toNotificationView(latest, lang).link];
    const template = others.length === 0 && topicOf(latest) === 'market' ? 'luban_market' : 'luban_notice';
    return { template, lang, values: { text, link: this.config.publicUrl + path } };
  }
}
