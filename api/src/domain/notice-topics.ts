import type { AdminDuty } from './accounts/admin-duties.js';
import type { ColleagueRole } from './accounts/teams.js';
import { REMINDERS } from './back-office/reminder-notices.js';
import { after, DAY_MS } from './core/calendar.js';
import type { Topic } from './core/topics.js';
import type { Area } from './core/roles.js';
import type { NoticeKey } from './notices.js';

/** The notices that are worth an e-mail or a message. The others, such as a truck's arrival, show in the app only. */
const BY_TOPIC: Record<Exclude<Topic, 'desk'>, readonly NoticeKey[]> = {
  offers: [
    'shipment_offer_received',
    'contract_offer_received',
    'offer_countered',
    'counter_accepted',
    'counter_declined',
    'counter_revised',
    'offer_rejected',
    'offer_crew_busy',
    'offer_crew_away',
    'load_changed',
    'offer_reaffirmed',
    'order_offer_received',
    'order_filled',
    'question_asked',
    'question_answered',
    'answer_published',
    'load_sent_to_truck',
    'offer_client_suspended',
    'offer_crew_unfit',
    'offer_out_of_time',
    'shipment_awarded_elsewhere',
    'order_still_open',
    'contract_awarded_elsewhere',
    'tender_bid_received',
  ],
  trips: [
    'shipment_offer_accepted',
    'shipment_booked_now',
    'order_offer_accepted',
    'order_offer_partly_accepted',
    'order_booked_now',
    'order_expired',
    'order_assignments_missed',
    'order_assignments_missed_late',
    'order_awards_lapsed',
    'assignment_missed',
    'assignment_missed_late',
    'award_lapsed',
    'stop_failed',
    'last_stop_failed',
    'container_edited',
    'change_proposed',
    'change_accepted',
    'extra_claimed',
    'extra_accepted',
    'extra_declined',
    'extra_referred',
    'extra_awarded',
    'extra_dismissed',
    'deduction_proposed',
    'deduction_accepted',
    'proposal_declined',
    'waiting_claimable',
    'incident_reported',
    'delivery_exception',
    'changed_load_dropped',
    'cancellation_with_extras',
    'book_now_unfunded',
    'shipment_loaded',
    'shipment_awaits_confirmation',
    'shipment_disputed',
    'trip_disputed',
    'trip_resumed',
    'shipment_referred',
    'shipment_awaits_checking',
    'shipment_written_off',
    'shipment_cancelled',
    'cancellation_charged',
    'cancellation_earned',
    'cancellation_free',
    'shipment_backed_out',
    'shipment_abandoned',
    'shipment_expired',
  ],
  contracts: [
    'contract_requires_signing',
    'contract_signed',
    'contract_negotiation_restarted',
    'contract_awarded',
    'contract_cancelled',
    'call_off_received',
    'order_called_off',
    'order_call_offs_timed_out',
    'order_call_offs_missed',
    'call_offs_received',
    'schedule_stalled',
    'call_off_declined',
    'call_off_timed_out',
    'call_off_missed',
    'call_offs_timed_out',
    'call_offs_missed',
    'call_off_dropped',
    'contract_fee_unfunded',
    'contract_paused',
    'contract_suspended',
    'contract_ended_unfunded',
    'contract_funded',
    'contract_notice_given',
    'contract_ended_by_admin',
    'contract_over',
    'call_offs_imported',
    'call_off_passed_on',
    'call_off_fell_to_market',
    'tender_invited',
    'tender_amended',
    'tender_closed',
    'tender_closed_early',
    'tender_second_round',
    'tender_won',
    'tender_backup',
    'tender_lost',
    'tender_cancelled',
    'network_joined',
  ],
  messages: ['thread_unread'],
  money: [
    'contract_fee_charged',
    'contract_fee_earned',
    'shipment_charged',
    'shipment_earned',
    'shipment_settled_free',
    'receipt_recorded',
    'card_payment_received',
    'top_up_refused',
    'card_payment_held',
    'refund_recorded',
    'balance_raised',
    'balance_lowered',
    'credit_note_received',
    'credit_note_issued',
    'bill_closed',
    'statement_closed',
    'payout_paid',
    'payout_failed',
  ],
  reminders: Object.keys(REMINDERS) as NoticeKey[],
  announcements: [
    'message',
    'webhook_disabled',
    'account_verified',
    'verification_lapsed',
    'verification_withdrawn',
    'verification_expired',
    'paper_sent_back',
    'luban_posted',
    'luban_accepted',
    'luban_recorded_step',
    'account_made_hybrid',
    'profile_edited_by_admin',
    'phone_claimed',
  ],
  market: ['shipment_posted', 'order_posted', 'shipments_imported', 'contract_posted', 'tender_posted'],
};

/** All that reaches an admin is work for the desk. */
export function topicOf({ key, area }: { key: NoticeKey; area: Area }): Topic | undefined {
  if (area === 'admin') return 'desk';
  return (Object.keys(BY_TOPIC) as (keyof typeof BY_TOPIC)[]).find((topic) => BY_TOPIC[topic].includes(key));
}

const DESK_OF_NOTICE: Partial<Record<NoticeKey, AdminDuty>> = {
  top_up_reported: 'finance',
  approval_requested: 'finance',
  card_payment_doubtful: 'finance',
  verification_needed: 'operations',
  papers_to_review: 'operations',
};

/** Which admins hear of it. */
export function deskOf(key: NoticeKey): AdminDuty {
  return DESK_OF_NOTICE[key] ?? 'support';
}

/** Somebody is waiting, a clock is running, or a truck has to move or to stay. */
const NEEDING_ANSWER: readonly NoticeKey[] = [
  'shipment_offer_received',
  'order_offer_received',
  'offer_countered',
  'counter_accepted',
  'counter_revised',
  'load_changed',
  'question_asked',
  'shipment_offer_accepted',
  'shipment_booked_now',
  'order_offer_accepted',
  'order_offer_partly_accepted',
  'order_booked_now',
  'change_proposed',
  'change_accepted',
  'extra_claimed',
  'deduction_proposed',
  'incident_reported',
  'stop_failed',
  'last_stop_failed',
  'shipment_awaits_confirmation',
  'shipment_disputed',
  'trip_disputed',
  'shipment_cancelled',
  'cancellation_earned',
  'cancellation_free',
  'cancellation_with_extras',
  'shipment_backed_out',
  'shipment_abandoned',
  'contract_requires_signing',
  'call_off_received',
  'call_offs_received',
  'order_called_off',
  'call_off_declined',
  'tender_second_round',
  'thread_unread',
  'reminder_to_assign',
  'reminder_call_offs_lapsing',
  'reminder_waiting_costs',
];

/** Such a notice goes to a phone at any hour, and by SMS if WhatsApp fails. */
export function needsAnswer(key: NoticeKey): boolean {
  return NEEDING_ANSWER.includes(key);
}

/** News of the market is stale in days. The rest is kept for a year and more, and what it tells of stays on the timeline. */
export function expiryOf(key: NoticeKey, sentAt: Date): Date {
  return after(sentAt, (BY_TOPIC.market.includes(key) ? 14 : 400) * DAY_MS);
}

export const MONEY_MATTERS: readonly NoticeKey[] = [
  ...BY_TOPIC.money,
  'reminder_bill_due',
  'reminder_bill_overdue',
];
/** These are about the work and the money at once. */
const FOR_THE_WHOLE_TEAM: readonly NoticeKey[] = [
  'message',
  'cancellation_charged',
  'cancellation_earned',
  'cancellation_with_extras',
  'extra_awarded',
  'book_now_unfunded',
  'contract_fee_unfunded',
  'contract_paused',
  'contract_suspended',
  'contract_funded',
];

/** The owner hears all of an account's news. Of the colleagues, finance hears of money and operators of the rest. */
export function concerns(key: NoticeKey, role: ColleagueRole): boolean {
  return FOR_THE_WHOLE_TEAM.includes(key) || MONEY_MATTERS.includes(key) === (role === 'finance');
}
