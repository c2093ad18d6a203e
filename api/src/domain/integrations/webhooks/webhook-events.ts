import type { SubjectType, TimelineEvent } from '../../core/timeline.js';

/** Each kind of event that a webhook tells of, with the changes that cause it. Integrators rely on the names. */
const CAUSES = {
  'shipment.posted': ['shipment_posted'],
  'shipment.called_off': ['shipment_called_off'],
  'shipment.updated': [
    'shipment_edited',
    'shipment_contacts_edited',
    'shipment_crew_swapped',
    'driver_link_renewed',
    'shipment_resumed',
    'book_now_changed',
    'border_papers_changed',
    'document_added',
    'document_removed',
    'shipment_replanned',
    'extra_added',
    'audience_changed',
    'opened_to_market',
  ],
  'shipment.passed_on': ['call_off_handed_back', 'call_off_unanswered'],
  'shipment.awarded': ['shipment_awarded'],
  'shipment.planned': ['shipment_planned', 'shipment_assigned', 'call_off_confirmed', 'shipment_booked_now'],
  'shipment.reopened': ['shipment_backed_out', 'assignment_missed'],
  'shipment.at_pickup': ['shipment_at_pickup'],
  'shipment.loaded': ['shipment_loaded'],
  'shipment.stop_arrived': ['stop_arrived'],
  'shipment.stop_done': ['stop_done'],
  'shipment.stop_failed': ['stop_failed'],
  'shipment.at_border': ['border_reached'],
  'shipment.border_cleared': ['border_cleared'],
  'shipment.question_asked': ['question_asked'],
  'shipment.question_answered': ['question_answered'],
  'shipment.incident': ['incident_reported'],
  'shipment.at_drop_off': ['shipment_at_drop_off'],
  'shipment.delivered': ['shipment_delivered'],
  'shipment.disputed': ['shipment_disputed', 'shipment_referred'],
  'shipment.settled': [
    'shipment_confirmed',
    'shipment_settled',
    'shipment_dispute_resolved',
    'shipment_agreed',
  ],
  'shipment.cancelled': [
    'shipment_cancelled',
    'shipment_abandoned',
    'shipment_expired',
    'shipment_written_off',
    'call_off_declined',
    'call_off_timed_out',
    'call_off_terminated',
  ],
  'offer.submitted': ['offer_submitted'],
  'offer.updated': [
    'offer_edited',
    'offer_restarted',
    'counter_accepted',
    'offer_restated',
    'offer_obstructed',
    'offer_cleared',
    'offer_reset',
    'offer_reaffirmed',
  ],
  'offer.countered': ['offer_countered'],
  'offer.counter_accepted': ['counter_accepted'],
  'offer.counter_declined': ['counter_declined'],
  'offer.awaiting_signature': ['offer_initially_accepted'],
  'offer.signed': ['offer_signed'],
  'offer.accepted': ['offer_accepted', 'offer_awarded'],
  'offer.rejected': ['offer_rejected', 'offer_outbid', 'offer_closed', 'offer_lapsed'],
  'offer.withdrawn': ['offer_withdrawn', 'offer_backed_out', 'offer_superseded'],
  'proposal.created': ['change_proposed', 'extra_claimed', 'deduction_proposed'],
  'proposal.accepted': ['proposal_accepted', 'proposal_awarded'],
  'proposal.declined': ['proposal_declined', 'proposal_dismissed'],
  'proposal.referred': ['proposal_referred'],
  'proposal.ended': ['proposal_withdrawn', 'proposal_lapsed'],
  'contract.created': ['contract_created'],
  'contract.updated': ['contract_edited', 'contract_file_attached', 'audience_changed', 'opened_to_market'],
  'contract.cancelled': ['contract_cancelled', 'contract_deleted'],
  'contract.awarded': ['offer_awarded'],
  'contract.fee_held': ['contract_fee_held'],
  'contract.fee_unfunded': ['contract_fee_unfunded'],
  'contract.fee_charged': ['contract_fee_charged'],
  'contract.notice_given': ['contract_notice_given'],
  'contract.ended': ['contract_completed', 'contract_ended'],
  'tender.published': ['tender_published'],
  'tender.updated': ['tender_edited', 'opened_to_market'],
  'tender.bid_received': ['tender_bid_made'],
  'tender.bid_withdrawn': ['tender_bid_withdrawn'],
  'tender.closed': ['tender_closed'],
  'tender.second_round': ['tender_second_round'],
  'tender.awarded': ['tender_awarded'],
  'tender.cancelled': ['tender_cancelled'],
  'bill.closed': ['bill_closed'],
  'bill.payment_received': ['receipt_recorded'],
  'bill.payout_paid': ['payout_paid'],
  // A document is issued after its charge, and has no row of its own.
  'invoice.issued': [],
  'invoice.credit_note_issued': [],
} satisfies Record<string, TimelineEvent[]>;

/** An offer without a truck has types of its own, since a program that hears of `offer.submitted` reads a shipment offer. */
const ORDER_OFFER_CAUSES = {
  'offer.order_submitted': ['offer_submitted'],
  'offer.order_updated': [
    'offer_edited',
    'offer_countered',
    'counter_accepted',
    'counter_declined',
    'offer_reset',
    'offer_reaffirmed',
  ],
  'offer.order_accepted': ['offer_accepted'],
  'offer.order_ended': ['offer_rejected', 'offer_outbid', 'offer_closed', 'offer_lapsed', 'offer_withdrawn'],
} satisfies Record<string, TimelineEvent[]>;

export type WebhookEventType = keyof typeof CAUSES | keyof typeof ORDER_OFFER_CAUSES;
export const WEBHOOK_EVENT_TYPES = Object.keys({ ...CAUSES, ...ORDER_OFFER_CAUSES }) as WebhookEventType[];

/** Sent on request only, so nobody subscribes to it. */
export const TEST_EVENT_TYPE = 'webhook.test';

export const WEBHOOK_TOPICS = [
  'shipment',
  'offer',
  'contract',
  'bill',
  'proposal',
  'tender',
  'invoice',
] as const;
export type WebhookTopic = (typeof WEBHOOK_TOPICS)[number];

/** A topic stands for all its types, also those of later releases. */
export type Subscription = WebhookTopic | WebhookEventType;
export const SUBSCRIPTIONS: Subscription[] = [...WEBHOOK_TOPICS, ...WEBHOOK_EVENT_TYPES];

/** These can befall a load, a contract or a tender, and are told under the topic of the one that they befell. */
const OF_ANY_SUBJECT: TimelineEvent[] = ['audience_changed', 'opened_to_market'];

export function typesCausedBy(
  cause: TimelineEvent,
  { isOfOrderOffer, subjectType }: { isOfOrderOffer?: boolean; subjectType?: SubjectType } = {},
): WebhookEventType[] {
  const causes: Partial<Record<WebhookEventType, TimelineEvent[]>> = isOfOrderOffer
    ? ORDER_OFFER_CAUSES
    : CAUSES;
  const topic = subjectType && OF_ANY_SUBJECT.includes(cause) ? subjectType : '';
  return WEBHOOK_EVENT_TYPES.filter((type) => type.startsWith(topic) && causes[type]?.includes(cause));
}

export function isSubscribed(subscriptions: Subscription[], type: WebhookEventType): boolean {
  return subscriptions.some((each) => each === type || type.startsWith(`${each}.`));
}
