import type { Country } from '@domain/core/catalogues/countries';
import type { Side } from '@domain/core/roles';
import { found } from '@domain/errors';
import { spanOf } from '@domain/fleet/availability';
import { isPartyToShipment } from '@domain/freight/shipment-parties';
import { type ShipmentAction, TRIP_STEPS, type TripStep } from '@domain/freight/shipments';
import { endsOf } from '@domain/freight/stops';
import type { Shipment, ShipmentStop } from '../../../shared/api/types';
import { type Check, checkPrice, priceIn } from '../../../shared/forms/checks';
import { joinDayAndTime, splitDayAndTime } from '../../../shared/forms/day-and-time';
import type { Span } from '../../fleet/crew-checks';
import type { ListedShipment } from './listed-shipment';

export function may({ allowedActions }: Pick<Shipment, 'allowedActions'>, action: ShipmentAction): boolean {
  return allowedActions.includes(action);
}

export function isParty({ myPart }: ListedShipment): boolean {
  return isPartyToShipment(myPart);
}

export function isUnderWay({ stage }: Shipment): boolean {
  return stage === 'planned' || stage === 'going';
}

/** A load that its contract's monthly fee pays for. Nobody pays or earns its price. */
export function isIncluded({ callOff }: ListedShipment): boolean {
  return callOff?.pricing === 'included';
}

export function isAbroad({ borderPost }: Pick<Shipment, 'borderPost'>): boolean {
  return borderPost !== undefined;
}

export function pendingOffersOn({ numberPendingOffers, numberOrderOffers }: ListedShipment): number {
  return numberPendingOffers + numberOrderOffers;
}

/** Whether its row speaks for its whole order: in a list of orders, or as the open load in front of the others. */
export function standsForItsOrder({ order, myPart, stage }: ListedShipment, listsOrders: boolean): boolean {
  return order !== undefined && myPart === 'owner' && (listsOrders || stage === 'receiving_offers');
}

/** The stop between that the reader's truck is due at, while any has no outcome. */
export function dueStopOf({ stage, stops = [] }: ListedShipment): ShipmentStop | undefined {
  return stage === 'going'
    ? stops.slice(0, -1).find(({ outcome, allowedSteps }) => !outcome && allowedSteps)
    : undefined;
}

/** The latest that the client asks for the delivery, and whose clocks that is on. */
export function askedDeliveryIn({ stops }: Shipment): { iso: string; country: Country } {
  const { date, until = date, country } = endsOf(stops).dropOff;
  return { iso: until, country };
}

/** Its days and times, as a booking would take them. */
export function tripSpanOf(shipment: Shipment): Span {
  const [pickUp, delivery] = [
    shipment.pickUpDate,
    shipment.deliveringTime ?? askedDeliveryIn(shipment).iso,
  ].map((iso) => joinDayAndTime(...splitDayAndTime(iso)));
  const [first, last] = [found(pickUp), found(delivery)];
  return { _id: shipment._id, firstDay: first.day, lastDay: last.day, times: spanOf(first, last) };
}

function nextStepOf(shipment: ListedShipment): TripStep | undefined {
  return TRIP_STEPS.find((step) => may(shipment, step));
}

const DECISIONS = ['assign', 'confirm_call_off', 'post_to_market', 'confirm', 'resolve_dispute'] as const;
type Turn = TripStep | 'compare' | 'next_stop' | (typeof DECISIONS)[number];

/** What the shipment is waiting for the reader to do, if anything. */
export function myTurnOf(shipment: ListedShipment): Turn | undefined {
  const { myPart, allowedActions, numberCounteredOffers = 0 } = shipment;
  // A finance colleague shares the owner's part, but has no move to make.
  const isDeciding = myPart === 'owner' && allowedActions.length > 0;
  if (isDeciding && pendingOffersOn(shipment) > numberCounteredOffers) return 'compare';
  return (
    DECISIONS.find((action) => may(shipment, action)) ??
    (dueStopOf(shipment) ? 'next_stop' : nextStepOf(shipment))
  );
}

/** An admin reckons as the client does. */
export function sideIn({ myPart }: ListedShipment): Side {
  return myPart === 'haulier' ? 'carrier' : 'client';
}

export function awaitsMyAnswer(shipment: ListedShipment): boolean {
  return shipment.proposalTurns?.includes(shipment.myPart === 'admin' ? 'admin' : sideIn(shipment)) ?? false;
}

export function checkDeductionFrom({ agreedPrice = 0 }: Shipment): Check {
  return (typed) =>
    checkPrice(typed) ?? ((priceIn(typed) ?? 0) > agreedPrice ? 'amount_above_price' : undefined);
}
