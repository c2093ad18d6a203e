import { Injectable } from '@nestjs/common';
import {
  type ChannelName,
  CHANNELS,
  type DeviceChannel,
  type PhoneChannel,
} from '../../../domain/core/channels.js';
import type { Note } from '../../../domain/core/message-templates.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import type { Letter } from '../../../platform/mail/letter.js';
import { Mailer } from '../../../platform/mail/mailer.js';
import type { Channel } from '../../../platform/outbound/channel.js';
import { GuardedPost } from '../../../platform/outbound/guarded-post.js';
import { MessageFolder } from './providers/message-folder.js';
import { Twilio } from './providers/twilio.js';
import { WebPush } from './providers/web-push.js';
import { WhatsApp } from './providers/whatsapp.js';
import { PushDevices } from './push-devices.js';

/** The channels that this installation has. One whose provider is not set up is absent. */
@Injectable()
export class Channels implements Partial<Record<DeviceChannel, Channel<Note>>> {
  readonly email: Channel<Letter>;
  readonly push?: WebPush;
  readonly whatsapp?: WhatsApp | MessageFolder;
  readonly sms?: Twilio | MessageFolder;
  readonly names: ChannelName[];

  constructor(mailer: Mailer, devices: PushDevices, post: GuardedPost, config: Config, clock: Clock) {
    const { whatsApp, twilio, push, writesFiles } = config.providers;
    const folderFor = (name: PhoneChannel): MessageFolder | undefined =>
      writesFiles ? new MessageFolder(name, config.dataDir, clock) : undefined;
    this.email = mailer;
    this.push = push && new WebPush(push, devices, post, clock);
    this.whatsapp = whatsApp ? new WhatsApp(whatsApp) : folderFor('whatsapp');
    this.sms = twilio ? new Twilio(twilio, config.publicUrl) : folderFor('sms');
    this.names = CHANNELS.filter((name) => this[name]);
  }

  get reachPhones(): boolean {
    return Boolean(this.whatsapp ?? this.sms);
  }
}
