import { addDays, after, HOUR_MS, MINUTE_MS, muscatDayOf, SECOND_MS, startOfDay } from './calendar.js';

// The names in this file are stored, so they never change.

/** These two go to a number, and each message costs the operator. */
export const PHONE_CHANNELS = ['whatsapp', 'sms'] as const;
export type PhoneChannel = (typeof PHONE_CHANNELS)[number];
export type DeviceChannel = 'push' | PhoneChannel;
export const CHANNELS = ['email', 'push', ...PHONE_CHANNELS] as const;
export type ChannelName = (typeof CHANNELS)[number];

export const MESSAGE_PURPOSES = [
  'notice',
  'market',
  'digest',
  'code',
  'security',
  'reset_link',
  'email_check',
  'invitation',
  'driver_link',
  'trip_changed',
  'trip_off',
  'tracking_link',
] as const;
export type MessagePurpose = (typeof MESSAGE_PURPOSES)[number];

const ALWAYS_TRIED: MessagePurpose[] = ['code', 'security', 'reset_link', 'email_check', 'invitation'];

/** What a person has just asked for, or has to know, is sent whatever they have opted out of. */
export function isAlwaysTried(purpose: MessagePurpose): boolean {
  return ALWAYS_TRIED.includes(purpose);
}

export const MESSAGE_STATUSES = [
  'queued',
  'sending',
  'sent',
  'delivered',
  'read',
  'failed',
  'skipped',
] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

/** The address takes no more messages on this channel. */
export type Closure = 'refused' | 'opted_out';

/** The kinds of a provider's errors. After `no_answer` nobody knows whether the message went. */
export type Trouble = 'provider_busy' | 'provider_setup' | 'no_answer' | 'undeliverable' | Closure;
export type Cap = 'daily_cap' | 'reader_cap' | 'sender_cap';
export type MessageReason = Trouble | Cap | 'not_needed' | 'not_set_up';

export const RETRY_WAITS_MS = [
  5 * SECOND_MS,
  30 * SECOND_MS,
  2 * MINUTE_MS,
  10 * MINUTE_MS,
  30 * MINUTE_MS,
  2 * HOUR_MS,
];
/** How often a message that may go by SMS is first tried on a busy WhatsApp. */
export const TRIES_BEFORE_FALLBACK = 3;
/** How long a call that got no answer waits for a status, before it counts as lost. */
export const STATUS_WAIT_MS = 2 * MINUTE_MS;
/** A phone without data gets no WhatsApp, but it does get an SMS. */
export const DELIVERY_WAIT_MS = 10 * MINUTE_MS;

const [MORNING_MS, NIGHT_MS] = [7 * HOUR_MS, 21 * HOUR_MS];

export function isDaytime(now: Date): boolean {
  const sinceMidnightMs = +now - +startOfDay(muscatDayOf(now));
  return sinceMidnightMs >= MORNING_MS && sinceMidnightMs < NIGHT_MS;
}

export function nextMorning(now: Date): Date {
  const today = muscatDayOf(now);
  const todays = after(startOfDay(today), MORNING_MS);
  return now < todays ? todays : after(startOfDay(addDays(today, 1)), MORNING_MS);
}

/** Oman, the UAE, Saudi Arabia, Qatar, Bahrain and Kuwait. An SMS to elsewhere is how senders are defrauded. */
export function isGulfNumber(number: string): boolean {
  return /^\+(968|971|966|974|973|965)/.test(number);
}

export const CODE_RULES = { digits: 6, lifeMs: 5 * MINUTE_MS, tries: 5 };
/** After a change of the phone or the IBAN, in which time the true owner can object. */
export const PAYOUT_HOLD_MS = 48 * HOUR_MS;
