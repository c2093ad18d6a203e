import { ok } from './caller.js';
import { balanceOf } from './shipments.js';

export const A_DAY_LATER = { pickUpDate: '2027-01-07', dropOffDate: '2027-01-08' };

export function proposing(caller, { _id }, kind, fields) {
  return caller.post('/proposals/create', { shipmentId: _id, kind, reason: 'As we said', ...fields });
}

export function answering(caller, action, { _id }, body) {
  return caller.put(`/proposals/${action}/${_id}`, body);
}

export async function agree(from, to, shipment, kind, fields) {
  return ok(answering(to, 'accept', await ok(proposing(from, shipment, kind, fields))));
}

export function proposalsOn(caller, { _id }) {
  return ok(caller.get(`/proposals/shipment/${_id}`));
}

export async function stageOf(caller, { _id }) {
  return (await ok(caller.get(`/proposals/${_id}`))).stage;
}

export async function heldFor(caller) {
  return (await balanceOf(caller)).held;
}

export async function unchangedBy(luban, refusals) {
  const before = await luban.snapshot();
  await refusals();
  expect(await luban.snapshot()).toEqual(before);
}
