import { Injectable } from '@nestjs/common';
import { Webhook as Signer } from 'standardwebhooks';
import { SECOND_MS } from '../../../domain/core/calendar.js';
import { WEBHOOK_LIMITS } from '../../../domain/integrations/webhooks/webhook-delivery.js';
import { Clock } from '../../../platform/clock.js';
import { GuardedPost } from '../../../platform/outbound/guarded-post.js';
import { type Attempt, type Delivery, messageIdOf, type Webhook } from './webhook.schema.js';

/** With the answer's `Retry-After` header. */
export type AnsweredAttempt = Attempt & { retryAfter?: string };
type Result = Pick<AnsweredAttempt, 'statusCode' | 'failure' | 'retryAfter'>;

function resultOf(statusCode: number): Result {
  if (statusCode >= 200 && statusCode < 300) return { statusCode };
  return { statusCode, failure: statusCode >= 300 && statusCode < 400 ? 'redirect' : 'http_error' };
}

/** Makes one signed request, as Standard Webhooks specifies it. */
@Injectable()
export class WebhookSender {
  constructor(
    private readonly post: GuardedPost,
    private readonly clock: Clock,
  ) {}

  async send(webhook: Webhook, delivery: Delivery): Promise<AnsweredAttempt> {
    const [at, started] = [this.clock.now(), performance.now()];
    const result = await this.call(webhook, delivery, at);
    return { at, ...result, durationMs: Math.round(performance.now() - started) };
  }

  private async call(webhook: Webhook, delivery: Delivery, at: Date): Promise<Result> {
    const { secret, oldSecret, oldSecretEndsAt = at } = webhook;
    const secrets = oldSecret && at < oldSecretEndsAt ? [secret, oldSecret] : [secret];
    const id = messageIdOf(delivery);
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'Luban-Webhooks',
      'webhook-id': id,
      'webhook-timestamp': Math.floor(at.getTime() / SECOND_MS),
      'webhook-signature': secrets.map((each) => new Signer(each).sign(id, at, delivery.body)).join(' '),
    };
    const { answerWithinMs } = WEBHOOK_LIMITS;
    const answer = await this.post.send(webhook.url, { headers, body: delivery.body, answerWithinMs });
    return answer.failure ? answer : { ...resultOf(answer.statusCode), retryAfter: answer.retryAfter };
  }
}
