import { generateRequestDetails } from 'web-push';
import { DAY_MS, SECOND_MS } from '../../../../domain/core/calendar.js';
import { type Note, valueOf } from '../../../../domain/core/message-templates.js';
import type { PushPayload } from '../../../../domain/core/push-payload.js';
import { askedWaitMs } from '../../../../domain/core/retry-after.js';
import type { Clock } from '../../../../platform/clock.js';
import type { PushSettings } from '../../../../platform/config/providers.js';
import { toId } from '../../../../platform/database/ids.js';
import type { Channel, Outcome } from '../../../../platform/outbound/channel.js';
import type { GuardedPost, PostResult } from '../../../../platform/outbound/guarded-post.js';
import type { PushDevices } from '../push-devices.js';
import { ANSWER_WITHIN_MS } from './provider-call.js';

// No answer counts as the operator's fault, since any user can name an endpoint that gives it.
function outcomeOf(answer: PostResult, now: Date): Outcome {
  if (answer.failure) {
    const trouble = answer.failure === 'private_address' ? 'refused' : 'provider_busy';
    return { trouble, detail: answer.failure };
  }
  const { statusCode, retryAfter = '' } = answer;
  const detail = `HTTP ${statusCode}`;
  if (statusCode < 300) return {};
  if (statusCode === 404 || statusCode === 410) return { trouble: 'refused', detail };
  if (statusCode !== 429 && statusCode < 500) return { trouble: 'undeliverable', detail };
  return { trouble: 'provider_busy', detail, waitMs: askedWaitMs(retryAfter, now) || undefined };
}

/** Web push, to the device whose id is the address. A repeat has the same tag, and so is shown once. */
export class WebPush implements Channel<Note> {
  constructor(
    private readonly settings: PushSettings,
    private readonly devices: PushDevices,
    private readonly post: GuardedPost,
    private readonly clock: Clock,
  ) {}

  async send(deviceId: string, note: Note, messageId: string): Promise<Outcome> {
    const device = await this.devices.byId(toId(deviceId));
    if (!device) return { trouble: 'undeliverable', detail: 'signed out' };
    const { endpoint, p256dh, auth } = device;
    const payload: PushPayload = {
      text: valueOf(note, 'text'),
      url: valueOf(note, 'link'),
      lang: note.lang,
      tag: messageId,
    };
    // The library's own sending would pass by the guard on addresses.
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(payload),
      {
        vapidDetails: this.settings,
        TTL: DAY_MS / SECOND_MS,
        urgency: 'high',
        topic: messageId,
      },
    );
    const answer = await this.post.send(endpoint, { headers, body, answerWithinMs: ANSWER_WITHIN_MS });
    return outcomeOf(answer, this.clock.now());
  }
}
