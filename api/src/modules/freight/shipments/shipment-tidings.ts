import { SIDES } from '../../../domain/core/roles.js';
import type { Outcome } from '../../../domain/core/workflow.js';
import type { NoticeKey } from '../../../domain/notices.js';
import { type Reminder, reminderOf } from '../../core/notifications/notifier.js';
import type { Shipment } from './shipment.schema.js';

function endingOf(event: Outcome['event'], { stage, callOff, trip }: Shipment): [NoticeKey, NoticeKey] | [] {
  const isFree = trip?.chargedPriceBaisa === 0;
  if (stage === 'settled' && callOff?.pricing === 'included') return ['call_off_settled', 'call_off_settled'];
  if (stage === 'settled' && isFree) return ['shipment_settled_free', 'shipment_settled_free'];
  if (event !== 'shipment_cancelled' || !trip) return [];
  return isFree
    ? ['cancellation_free', 'cancellation_free']
    : ['cancellation_charged', 'cancellation_earned'];
}

/** The table says who is told of an ending. What they are told depends on the money that it moved. */
export function inItsTerms({ event, tell = {} }: Outcome, shipment: Shipment): Pick<Outcome, 'tell'> {
  const [client = tell.client, carrier = tell.carrier] = endingOf(event, shipment);
  return { tell: { ...tell, client: tell.client && client, carrier: tell.carrier && carrier } };
}

/** What befalls many loads of an order together is told once, in these words. */
const FOR_AN_ORDER: Partial<Record<NoticeKey, NoticeKey>> = {
  shipment_expired: 'order_expired',
  shipment_assigned: 'order_assigned',
  call_off_confirmed: 'order_assigned',
  assignment_missed: 'order_assignments_missed',
  assignment_missed_late: 'order_assignments_missed_late',
  award_lapsed: 'order_awards_lapsed',
  call_off_timed_out: 'order_call_offs_timed_out',
  call_off_missed: 'order_call_offs_missed',
};

export function orderDigestsOf({ tell = {} }: Outcome, shipment: Shipment): Reminder[] {
  const { _id: objectId, order, number: reference, clientId, pickUpPlace: from, dropOffPlace: to } = shipment;
  if (!order) return [];
  const deal = shipment.callOff ?? shipment.award;
  const occasion = [order.orderId, ...(deal ? [deal.carrierId, deal.confirmBy.getTime()] : [])];
  return SIDES.flatMap((side) => {
    const [usual, recipientId] = [tell[side], side === 'client' ? clientId : deal?.carrierId];
    const key = usual && FOR_AN_ORDER[usual];
    const subject = { objectType: 'shipment', objectId, reference, params: { from, to } } as const;
    return key && recipientId ? reminderOf(key, occasion, side, recipientId, subject) : [];
  });
}
