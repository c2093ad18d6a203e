import { found } from '../../../domain/errors.js';
import { chargeLinesOf, type PricedLine, sumOfLines } from '../../../domain/ledger/charge-lines.js';
import type { Breakdown } from '../../../domain/ledger/charges.js';
import type { ChargeOrder, HoldOrder } from '../../ledger/ledger.service.js';
import { type Shipment, tripOf } from './shipment.schema.js';

type Dealt = Pick<Shipment, 'stage' | 'trip' | 'callOff' | 'award'>;

/** The freight or the fee, with the extras that go with it: as they are held, or as they were charged. */
export function mainLinesOf({ stage, trip, callOff, award }: Dealt): PricedLine[] {
  const { chargedPriceBaisa, deductionBaisa, deductionType, extras = [] } = trip ?? {};
  const heldBaisa = callOff?.pricing === 'included' ? 0 : found(trip ?? callOff ?? award).priceBaisa;
  return [
    {
      kind: stage === 'cancelled' ? 'cancellation_fee' : 'freight',
      priceBaisa: chargedPriceBaisa ?? heldBaisa,
      deductionBaisa,
      deductionType,
    },
    ...extras.filter(({ isChargedApart }) => !isChargedApart),
  ];
}

export function allLinesOf(shipment: Dealt): PricedLine[] {
  return [
    ...mainLinesOf(shipment),
    ...(shipment.trip?.extras ?? []).filter(({ isChargedApart }) => isChargedApart),
  ];
}

export function breakdownOfLines({ trip, callOff, award }: Dealt, lines: PricedLine[]): Breakdown {
  return sumOfLines(chargeLinesOf(lines, found(trip ?? callOff ?? award).terms));
}

/** What its end was charged, if it has come to that. */
export function finalChargeOf(shipment: Dealt): Breakdown | undefined {
  return shipment.trip?.chargedPriceBaisa === undefined
    ? undefined
    : breakdownOfLines(shipment, mainLinesOf(shipment));
}

export function holdOrderOf(shipment: Shipment): HoldOrder {
  const { totalBaisa } = breakdownOfLines(shipment, mainLinesOf(shipment));
  return {
    accountId: shipment.clientId,
    amountBaisa: totalBaisa,
    subjectType: 'shipment',
    subjectId: shipment._id,
  };
}

/** All of a trip's charge but its key, its kind and its lines. */
export function chargeFor(shipment: Shipment): Omit<ChargeOrder, 'key' | 'kind' | 'lines'> {
  const [{ _id, number, clientId, callOff }, { carrierId, terms }] = [shipment, tripOf(shipment)];
  const contract = callOff && { contractId: callOff.contractId, monthIndex: callOff.monthIndex };
  return { subjectId: _id, reference: number, clientId, carrierId, contract, rates: terms };
}
