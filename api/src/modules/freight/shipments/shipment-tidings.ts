import { SIDES } from '../../../domain/core/roles.js';
import type { Outcome } from '../../../domain/core/workflow.js';
import { destinationOf } from '../../../domain/freight/stops.js';
import type { NoticeKey, NoticeParams } from '../../../domain/notices.js';
import { definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Deal, type Reminder, reminderOf } from '../../core/notifications/notifier.js';
import { finalChargeOf, mainLinesOf } from './deal-lines.js';
import type { Shipment } from './shipment.schema.js';

/** As a notification names it. */
export function laneOf({ pickUpPlace, stops }: Shipment): { from: string; to: string } {
  return { from: pickUpPlace, to: destinationOf(stops).place };
}

function endingOf(event: Outcome['event'], shipment: Shipment): [NoticeKey, NoticeKey] | [] {
  const { stage, callOff, trip } = shipment;
  const isFree = finalChargeOf(shipment)?.totalBaisa === 0;
  if (stage === 'settled' && isFree && callOff?.pricing === 'included')
    return ['call_off_settled', 'call_off_settled'];
  if (stage === 'settled' && isFree) return ['shipment_settled_free', 'shipment_settled_free'];
  if (event !== 'shipment_cancelled' || !trip) return [];
  if (mainLinesOf(shipment).length > 1) return ['cancellation_with_extras', 'cancellation_with_extras'];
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

/** Those whom no digest tells. */
export function beyondDigests(
  { tell = {} }: Pick<Outcome, 'tell'>,
  { order }: Shipment,
): Pick<Outcome, 'tell'> {
  return {
    tell: Object.fromEntries(Object.entries(tell).filter(([, key]) => !(order && key in FOR_AN_ORDER))),
  };
}

export function orderDigestsOf({ tell = {} }: Outcome, shipment: Shipment): Reminder[] {
  const { _id: objectId, order, number: reference, clientId } = shipment;
  if (!order) return [];
  const deal = shipment.callOff ?? shipment.award;
  const occasion = [order.orderId, ...(deal ? [deal.carrierId, deal.confirmBy.getTime()] : [])];
  return SIDES.flatMap((side) => {
    const [usual, recipientId] = [tell[side], side === 'client' ? clientId : deal?.carrierId];
    const key = usual && FOR_AN_ORDER[usual];
    const subject = { objectType: 'shipment', objectId, reference, params: laneOf(shipment) } as const;
    return key && recipientId ? reminderOf(key, occasion, side, recipientId, subject) : [];
  });
}

/** For a notification about a shipment that is no move of its own. */
export function dealOn(shipment: Shipment, carrier: Id, params?: NoticeParams): Deal {
  const { _id, number, clientId } = shipment;
  return {
    accounts: { client: clientId, carrier },
    objectType: 'shipment',
    objectId: _id,
    reference: number,
    params: definedOnly({ ...laneOf(shipment), ...params }),
  };
}
