import { join } from 'node:path';
import { mongo } from 'mongoose';
import type * as Demo from '../../src/cli/demo/demo.js';
import { DEMO_SIGN_INS } from '../../src/cli/demo/firms.js';
import { found } from '../../src/domain/errors.js';
import { readProductionConfig } from '../../src/platform/config/environment.js';
import type { Id } from '../../src/platform/database/ids.js';
import { migrate } from '../../src/platform/database/migrate.js';
import { CLI_ENTRY } from '../rig/processes.js';
import { addOutsideRecords } from './demo-extras.js';
import type { Cast } from './every-list.js';
import { Market, type Stores } from './market.js';
import { insertAll } from './seed.js';

const COPIES = 100;
/** What the whole market has once. */
const NOT_COPIED = /^(counters|locks|migrations|outbox|rate_limits|settings)$/;
const ID = /\b[\da-f]{24}\b/g;

/** The same id in another copy. It keeps its time, and has the copy's number in place of some random digits. */
function idInCopy(hex: string, copy: number): string {
  return copy === 0 ? hex : hex.slice(0, 8) + copy.toString(16).padStart(6, '0') + hex.slice(14);
}

function copied(value: unknown, copy: number): unknown {
  if (value instanceof mongo.ObjectId) return new mongo.ObjectId(idInCopy(value.toHexString(), copy));
  if (typeof value === 'string') return value.replace(ID, (hex) => idInCopy(hex, copy));
  if (Array.isArray(value)) return value.map((each) => copied(each, copy));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, copied(each, copy)]));
}

/** `unique` has the fields of each unique index. Where a copy's ids leave them the same, the first is marked. */
function* copiesOf(records: mongo.Document[], unique: string[][], count: number): Generator<object> {
  for (let copy = 1; copy < count; copy++)
    for (const record of records) {
      const twin = copied(record, copy) as mongo.Document;
      for (const fields of unique) {
        const [first = ''] = fields;
        if (typeof record[first] === 'string' && fields.every((field) => twin[field] === record[field]))
          twin[first] = `${record[first]}~${copy}`;
      }
      yield twin;
    }
}

/** Many demos side by side, each with accounts of its own. It has every kind of record, as the product wrote it. */
export class DemoCopies extends Market {
  private readonly copies: number;
  private original?: Cast;

  constructor(scale: number, stores: Stores) {
    super(scale, stores, 'demos');
    this.copies = COPIES * scale;
  }

  override async castOf(draw: number): Promise<Cast> {
    this.original ??= await this.originalCast();
    return copied(this.original, (draw * 37) % this.copies) as Cast;
  }

  private async idIn(collection: string, filter: object): Promise<Id> {
    return found(await this.db.collection(collection).findOne(filter))._id;
  }

  private async originalCast(): Promise<Cast> {
    const user = (role: keyof typeof DEMO_SIGN_INS): Promise<Id> =>
      this.idIn('users', { email: DEMO_SIGN_INS[role] });
    const [clientId, carrierId] = [await user('client'), await user('carrier')];
    return {
      admin: await user('admin'),
      client: clientId,
      carrier: carrierId,
      shipment: await this.idIn('shipments', { clientId, 'trip.carrierId': carrierId, stage: 'going' }),
      dispute: await this.idIn('shipments', { stage: 'disputed' }),
      truck: await this.idIn('trucks', { carrierId }),
      contract: await this.idIn('contracts', { clientId, status: 'ongoing' }),
      tender: await this.idIn('tenders', { clientId }),
      advert: await this.idIn('empty_trucks', { carrierId }),
      import: await this.idIn('imports', { accountId: clientId }),
      webhook: await this.idIn('webhooks', { accountId: clientId }),
    };
  }

  protected override async seed(): Promise<void> {
    const counters = this.db.collection<{ _id: string }>('counters');
    // It is written last, so it marks data that was kept from a finished seeding.
    if (await counters.findOne({ _id: 'copies' })) return;
    const config = readProductionConfig(this.settings);
    await this.db.dropDatabase();
    await migrate(config.mongodbUri);
    // The product's own build has the templates of the demo's papers.
    const { prepareDemo } = (await import(join(CLI_ENTRY, '../demo/demo.js'))) as typeof Demo;
    await prepareDemo(config);
    await addOutsideRecords(this.db, await this.idIn('users', { email: DEMO_SIGN_INS.client }));
    for (const collection of await this.db.collections()) {
      if (NOT_COPIED.test(collection.collectionName)) continue;
      const unique = (await collection.indexes()).flatMap(({ key, unique }) =>
        unique ? [Object.keys(key)] : [],
      );
      await insertAll(
        collection,
        copiesOf(await collection.find().toArray(), [['_id'], ...unique], this.copies),
      );
    }
    await counters.insertOne({ _id: 'copies' });
  }
}
