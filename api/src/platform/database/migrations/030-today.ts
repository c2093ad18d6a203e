import type { mongo } from 'mongoose';
import { createIndexes } from './indexes.js';

function live(party: string, stages: string[]): mongo.IndexDescription {
  return {
    name: `live_of_${party}`,
    key: { [party]: 1, pickUpEndsAt: 1 },
    partialFilterExpression: { [party]: { $exists: true }, stage: { $in: stages } },
  };
}

export async function today(db: mongo.Db): Promise<void> {
  await createIndexes(db, {
    shipments: [
      live('clientId', ['receiving_offers', 'processing', 'planned', 'going']),
      live('trip.carrierId', ['planned', 'going']),
      live('callOff.carrierId', ['processing']),
      live('award.carrierId', ['processing']),
    ],
    threads: [
      { key: { clientId: 1, lastMessageAt: -1, _id: -1 } },
      { key: { carrierId: 1, lastMessageAt: -1, _id: -1 } },
    ],
  });
}
