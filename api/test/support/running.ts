import { ok } from './caller.js';
import { postContract, signedOffer } from './contracts.js';
import { LOAD } from './shipments.js';

/** Awarded at the offer's terms: by default 100.000 a load, two loads a month, for a year from 10 January. */
export async function awardContract(
  client,
  carrier,
  { price = 100, basis = 'shipment', startDate = '2027-01-10', ...terms } = {},
) {
  const contract = await postContract(client, {
    averageNumberOfShipments: 2,
    period: 'month',
    priceOffered: 1,
    ...terms,
  });
  const offer = await signedOffer(client, carrier, contract, {
    priceOffered: price,
    priceOfferedRelated: basis,
    startDate,
  });
  return (await ok(client.put(`/contracts/award/${contract._id}`, { offerId: offer._id }))).contract;
}

export function callingOff(client, contract, day, fields = {}) {
  return client.post('/shipments/create', {
    ...LOAD,
    contractId: contract._id,
    pickUpDate: day,
    dropOffDate: day.slice(0, 10),
    ...fields,
  });
}

export function confirming(carrier, shipment, fields = {}) {
  return carrier.put(`/shipments/confirm-call-off/${shipment._id}`, { ...carrier.rig, ...fields });
}

export function performanceOf(caller, contract) {
  return ok(caller.get(`/contracts/performance/${contract._id}`));
}

/** A clock in Muscat's time that brings the calendar's sweeps with it, and a call-off's whole way. */
export function runningOf(luban, market, finance) {
  const running = {
    async at(muscatTime) {
      await finance.moveTo(`${muscatTime}+04:00`);
      for (const sweep of ['time-out-call-offs', 'run-contracts']) await luban.sweep(sweep);
    },
    async haul(client, carrier, shipment, deliveredAt = `${shipment.pickUpDate}T15:00`) {
      await ok(confirming(carrier, shipment));
      await running.at(deliveredAt);
      await market.deliver(carrier, shipment, luban.clock.now());
      return ok(client.put(`/shipments/confirm-delivery/${shipment._id}`));
    },
  };
  return running;
}
