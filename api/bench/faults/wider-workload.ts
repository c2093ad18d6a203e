import { addDays, muscatDayOf } from '../../src/domain/core/calendar.js';
import type { Call, Created } from '../rig/api.js';
import { Trade } from '../rig/trade.js';
import type { StubbornCaller } from './stubborn-caller.js';

/** No truck of the simple deals fits it, so that neither workload hears of the other's loads. */
const TRUCK_TYPE = 'flatbed-40ft';
export const TRUCKS_IN_AN_ORDER = 2;

type Answered = Created & { paymentUrl: string; shipmentIds: string[]; lanes: Created[] };

/** One client and one carrier, who pay by card, carry orders with an extra, and run tenders, until `isOver`. */
export async function runWiderWorkload(caller: StubbornCaller, isOver: () => boolean): Promise<void> {
  const trade = new Trade(caller.send, TRUCK_TYPE);
  const [client, carrier] = [await trade.register('client'), await trade.register('carrier')];
  const rig = await trade.addRig(carrier);
  const as = (
    { access_token: token }: Created,
    method: Call['method'],
    path: string,
    body?: Call['body'],
  ): Promise<Answered> => caller.send({ method, path, token, body }) as Promise<Answered>;

  async function payByCard({ comesBack }: { comesBack: boolean }): Promise<void> {
    const { _id, paymentUrl } = await as(client, 'POST', '/card-payments/create', { amount: 250 });
    await fetch(paymentUrl, { method: 'POST', redirect: 'manual' });
    if (comesBack) await as(client, 'PUT', `/card-payments/check/${_id}`);
  }

  async function carryOrder(): Promise<void> {
    const truckCount = TRUCKS_IN_AN_ORDER;
    const { _id: orderId } = await trade.post(client.access_token, muscatDayOf(new Date()), { truckCount });
    const offer = await as(carrier, 'POST', '/order-offers/create', {
      orderId,
      truckCount,
      priceOffered: 100,
    });
    for (const _id of (await as(client, 'PUT', `/order-offers/accept/${offer._id}`)).shipmentIds) {
      const load = await as(carrier, 'PUT', `/shipments/assign/${_id}`, { ...rig });
      await trade.deliver(carrier, load);
      const claim = { shipmentId: _id, kind: 'extra', type: 'toll', amount: 5, reason: 'A toll' };
      await as(
        client,
        'PUT',
        `/proposals/accept/${(await as(carrier, 'POST', '/proposals/create', claim))._id}`,
      );
      await trade.confirm(client, load);
    }
  }

  async function runTender(): Promise<void> {
    const today = muscatDayOf(new Date());
    const { _id, lanes } = await as(client, 'POST', '/tenders/create', {
      title: 'Tiles',
      closesAt: addDays(today, 2),
      startDate: addDays(today, 9),
      contractDuration: 12,
      audience: [carrier._id],
      lanes: [{ origin: 'sohar', destination: 'nizwa', truckType: TRUCK_TYPE, loadsPerMonth: 10 }],
    });
    const bids = lanes.map((lane) => ({ laneId: lane._id, price: 90, maxLoadsPerMonth: 10 }));
    await as(carrier, 'PUT', `/tenders/bid/${_id}`, { bids });
    await as(client, 'PUT', `/tenders/close/${_id}`);
    const suggested = await as(client, 'GET', `/tenders/suggested-award/${_id}`);
    await as(client, 'PUT', `/tenders/award/${_id}`, { lanes: suggested.lanes });
  }

  while (!isOver()) {
    await payByCard({ comesBack: true });
    await payByCard({ comesBack: false });
    await carryOrder();
    await runTender();
  }
}
