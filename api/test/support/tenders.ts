import { ok } from './caller.js';
import { pdf } from './files.js';
import { LOAD } from './shipments.js';

export const LANE = { origin: 'sohar', destination: 'salalah', truckType: 'flatbed-40ft', loadsPerMonth: 10 };
export const TENDER = {
  title: 'Tiles in 2027',
  closesAt: '2027-01-04',
  startDate: '2027-01-03',
  contractDuration: 12,
};

export function postTender(client, fields = {}) {
  return ok(client.post('/tenders/create', { ...TENDER, lanes: [LANE], ...fields }));
}

/** Each lane's bid is a price, or a price and the most loads. A hole is no bid. */
export function biddingOn(carrier, tender, ...terms) {
  const bids = terms.flatMap((each, index) => {
    const [price, maxLoadsPerMonth = 1_000] = [each].flat();
    return price ? { laneId: tender.lanes[index]._id, price, maxLoadsPerMonth } : [];
  });
  return carrier.put(`/tenders/bid/${tender._id}`, { bids });
}

export function moving(caller, action, { _id }, body) {
  return caller.put(`/tenders/${action}/${_id}`, body);
}

export function readTender(caller, { _id }) {
  return ok(caller.get(`/tenders/${_id}`));
}

export function suggestionFor(client, { _id }, query) {
  return ok(client.get(`/tenders/suggested-award/${_id}`, query));
}

export async function offerFromAward(carrier, tender) {
  const [{ _id: contractId }] = (await readTender(carrier, tender)).contracts;
  return ok(carrier.get('/contract-offers/my-offer', { contractId }));
}

/** Answers the running contract. */
export async function signAndStart(client, carrier, tender) {
  const offer = await offerFromAward(carrier, tender);
  await ok(carrier.put(`/contract-offers/sign/${offer._id}`, { signedContractFile: pdf('signed') }));
  return (await ok(client.put(`/contracts/award/${offer.contractId}`, { offerId: offer._id }))).contract;
}

/** One lane, awarded as suggested to carriers that bid `[carrier, price, most loads]`, and signed by all. */
export async function runningLane(client, bids, award = {}, lane = {}) {
  const tender = await postTender(client, { lanes: [{ ...LANE, ...lane }] });
  for (const [carrier, ...terms] of bids) await ok(biddingOn(carrier, tender, terms));
  await ok(moving(client, 'close', tender));
  await ok(moving(client, 'award', tender, { lanes: (await suggestionFor(client, tender)).lanes, ...award }));
  const contracts = [];
  for (const [carrier] of bids) contracts.push(await signAndStart(client, carrier, tender));
  return { tender, laneId: tender.lanes[0]._id, contracts };
}

export function callingOffOn(client, laneId, fields) {
  return client.post('/shipments/create', { ...LOAD, laneId, ...fields });
}

export function placing(client, carrier, standing) {
  return ok(client.post('/network/add', { carrierId: carrier.id, standing }));
}
