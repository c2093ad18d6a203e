import { type Id, toId } from '../database/ids.js';

/** Each has its own worker, so a reset e-mail never waits behind a fan-out. */
export const QUEUE_NAMES = [
  'mail',
  'live',
  'notification-mail',
  'push',
  'whatsapp',
  'sms',
  'fan-out',
  'documents',
  'imports',
  'webhooks',
  'sweeps',
] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];

/** Ids and plain values only, never a token: payloads are stored in clear text. */
export type JobPayload = Record<string, string | number | undefined>;

/** A kind of background work. Its name is stored in the outbox, so it never changes. */
export interface JobKind<Payload extends JobPayload> {
  queue: QueueName;
  name: string;
  /** Carries the type only. */
  payload?: Payload;
}

/** What a long job answers after a step, to let the others in its queue have a turn before it goes on. */
export const AGAIN = Symbol('again');
export type JobEnd = typeof AGAIN | undefined;

export type PayloadOf<Kind extends { payload?: JobPayload }> = NonNullable<Kind['payload']>;

export interface JobData {
  /** Absent on sweeps, which the next tick repeats anyway. */
  outboxId?: string;
}

export function jobIdOf(rowId: Id): string {
  return `outbox-${rowId.toHexString()}`;
}

export function rowIdOf(jobId: string | undefined): Id | undefined {
  const [, hex] = /^outbox-([\da-f]{24})$/.exec(jobId ?? '') ?? [];
  return hex ? toId(hex) : undefined;
}
