import type { Outcome } from '../../../domain/core/workflow.js';
import { shortfallAt } from '../../../domain/freight/incidents.js';
import type { NoticeParams } from '../../../domain/notices.js';
import { type Shipment, tripOf } from '../shipments/shipment.schema.js';
import { clocksOf } from '../shipments/stop-clocks.js';
import type { TakenStep } from './trip.schema.js';

type News = [tell: Outcome['tell'], params: NoticeParams];

function exceptionIn(
  shipment: Shipment,
  { stopIndex = -1, receivedQuantity, damagedQuantity = 0, remark }: TakenStep,
): News[] {
  const short = shortfallAt(shipment, stopIndex, receivedQuantity);
  if (short + damagedQuantity === 0) return [];
  const word = (missing: string, damaged: string, and: string): string =>
    [short > 0 && `${missing}: ${short}`, damagedQuantity > 0 && `${damaged}: ${damagedQuantity}`]
      .filter(Boolean)
      .join(and);
  const params = {
    place: shipment.stops[stopIndex]?.place,
    text: word('Missing', 'Damaged', ', '),
    textAr: word('الناقص', 'التالف', '، '),
    reason: remark,
  };
  return [[{ client: 'delivery_exception', carrier: 'delivery_exception' }, params]];
}

/** What the latest step has brought to light, beyond itself: goods that are short or damaged, and waiting that can be claimed. */
export function newsOf(shipment: Shipment, taken: TakenStep): News[] {
  const before = tripOf(shipment).steps.at(-2);
  const ended =
    before?.step === 'arrived'
      ? clocksOf(shipment, taken.recordedAt).find(({ stopIndex }) => stopIndex === before.stopIndex)
      : undefined;
  const claim: News[] = ended?.priceBaisa
    ? [[{ carrier: 'waiting_claimable' }, { place: ended.place, priceBaisa: ended.priceBaisa }]]
    : [];
  return [...exceptionIn(shipment, taken), ...claim];
}
