import type { mongo } from 'mongoose';
import { createIndexes, NEWEST, where } from './indexes.js';

export async function tenders(db: mongo.Db): Promise<void> {
  await createIndexes(db, {
    network_members: [
      { key: { carrierId: 1, clientId: 1 }, unique: true },
      { key: { clientId: 1, ...NEWEST } },
    ],
    carrier_invitations: [{ key: { clientId: 1, email: 1 }, unique: true }, { key: { tokenHashes: 1 } }],
    tenders: [
      { key: { clientId: 1, ...NEWEST } },
      { key: { bidderIds: 1, ...NEWEST } },
      { key: { status: 1, ...NEWEST } },
      { key: NEWEST },
    ],
    tender_bids: [{ key: { tenderId: 1, carrierId: 1 }, unique: true }],
    contracts: [
      { key: { 'rateCard.tenderId': 1 }, ...where('rateCard.tenderId') },
      { key: { 'rateCard.lanes.laneId': 1 }, ...where('rateCard.lanes.laneId') },
      { key: { status: 1, 'audience.opensAt': 1 }, ...where('audience.opensAt') },
    ],
    invoices: [{ key: { 'supply.shipmentId': 1 } }],
    call_off_schedules: [{ key: { laneId: 1 }, ...where('laneId') }],
    shipments: [
      { key: { clientId: 1, endedAt: 1 }, ...where('endedAt') },
      { key: { stage: 1, 'audience.opensAt': 1 }, ...where('audience.opensAt') },
      { key: { 'callOff.laneId': 1, 'pickUpDate.day': 1 }, ...where('callOff.laneId') },
      { key: { 'callOff.passed.contractId': 1 }, ...where('callOff.passed.contractId') },
    ],
  });
  // A transaction cannot make a collection while another writes to it.
  await db.createCollection('lane_turns');
}
