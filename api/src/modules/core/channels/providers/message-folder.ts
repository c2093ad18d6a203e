import { join } from 'node:path';
import type { PhoneChannel } from '../../../../domain/core/channels.js';
import { type Note, textOf } from '../../../../domain/core/message-templates.js';
import type { Clock } from '../../../../platform/clock.js';
import type { Channel, Outcome } from '../../../../platform/outbound/channel.js';
import { fileNameAt } from '../../../../platform/outbound/file-names.js';
import { writeWhole } from '../../../../platform/storage/write-whole.js';

/** Takes a provider's place on a local installation, as the folder of mail does. */
export class MessageFolder implements Channel<Note> {
  constructor(
    private readonly channel: PhoneChannel,
    private readonly dataDir: string,
    private readonly clock: Clock,
  ) {}

  async send(to: string, note: Note): Promise<Outcome> {
    const content = JSON.stringify({ to, channel: this.channel, text: textOf(note) }, undefined, 2);
    await writeWhole(join(this.dataDir, 'messages', fileNameAt(this.clock.now(), 'json')), content);
    return {};
  }
}
