import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { searchWordsOf } from '../../../domain/core/search.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { NEWEST_FIRST } from '../../../platform/database/paging.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import { OnRename, UsersService } from '../../core/users/users.service.js';
import { derivedFrom } from './derived-fields.js';
import { Shipment } from './shipment.schema.js';

const BATCH_SIZE = 100;

const PARTY_FIELDS = ['clientId', 'trip.carrierId'] as const;
type PartyField = (typeof PARTY_FIELDS)[number];

/** One batch, newest first. Each leaves the next behind it, with the last shipment that it did. */
const RENAME_PARTY: JobKind<{ accountId: string; field: PartyField; lastId?: string; lastAtMs?: number }> = {
  queue: 'fan-out',
  name: 'rename-party',
};
type Batch = PayloadOf<typeof RENAME_PARTY>;

function after({ lastId, lastAtMs }: Batch): object {
  if (lastId === undefined || lastAtMs === undefined) return {};
  const lastAt = new Date(lastAtMs);
  return { created_at: { $lte: lastAt }, $nor: [{ created_at: lastAt, _id: { $gte: toId(lastId) } }] };
}

function wordsFor(shipment: Shipment, field: PartyField, name: string): object {
  if (field === 'trip.carrierId') return { 'trip.carrierWords': searchWordsOf(name) };
  const { searchWords, partySearchWords } = derivedFrom(shipment, name);
  return { searchWords, partySearchWords };
}

/** Shipments hold their parties' names among their search words, so that one index serves a whole query. */
@Injectable()
export class ShipmentRenamer {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly users: UsersService,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @OnRename()
  async schedule(accountId: Id): Promise<void> {
    for (const field of PARTY_FIELDS)
      await this.outbox.add(RENAME_PARTY, { accountId: accountId.toHexString(), field }, accountId);
  }

  /** In a transaction, so that it writes over no edit, later name or erasure. */
  @OnJob(RENAME_PARTY)
  rename(batch: Batch): Promise<void> {
    const [accountId, field] = [toId(batch.accountId), batch.field];
    return this.transactions.run(async () => {
      const account = await this.users.byId(accountId);
      if (!account || account.closedAt) return;
      const shipments = await this.shipments
        .find({ [field]: accountId, ...after(batch) })
        .sort(NEWEST_FIRST)
        .limit(BATCH_SIZE)
        .lean();
      const last = shipments.at(-1);
      if (!last) return;
      await this.shipments.bulkWrite(
        shipments.map((shipment) => ({
          updateOne: {
            filter: { _id: shipment._id },
            update: wordsFor(shipment, field, displayNameOf(account)),
          },
        })),
      );
      if (shipments.length < BATCH_SIZE) return;
      const next = { ...batch, lastId: last._id.toHexString(), lastAtMs: last.created_at.getTime() };
      await this.outbox.add(RENAME_PARTY, next, accountId);
    });
  }
}
