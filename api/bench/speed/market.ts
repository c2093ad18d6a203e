import { createSecretKey } from 'node:crypto';
import { join } from 'node:path';
import jwt from 'jsonwebtoken';
import { mongo } from 'mongoose';
import { after, DAY_MS, SECOND_MS } from '../../src/domain/core/calendar.js';
import { keyFor } from '../../src/platform/config/config.js';
import { readProductionConfig } from '../../src/platform/config/environment.js';
import { migrate } from '../../src/platform/database/migrate.js';
import { randomToken } from '../../src/platform/secrets.js';
import { CLI_ENTRY, type Server, type Settings, startServer, until } from '../rig/processes.js';
import type { Requests } from '../rig/rounds.js';
import type { Cast } from './every-list.js';
import { type List, type ListRequest, VARIETY } from './lists.js';
import { idOf, type Sizes, sizesAt, unevenly } from './population.js';
import { seed } from './seed.js';

export interface Stores {
  dir: string;
  mongodbUrl: string;
  redisUrl: string;
}

/** One seeded database, and the ways to run the product on it. */
export class Market {
  readonly sizes: Sizes;
  readonly settings: Settings;
  readonly db: mongo.Db;
  readonly signingKey: Buffer;
  private readonly client: mongo.MongoClient;
  private readonly tokens = new Map<string, string>();

  constructor(
    readonly scale: number,
    { dir, mongodbUrl, redisUrl }: Stores,
    kind = 'luban',
  ) {
    const mongodbUri = new URL(
      `/${kind}_x${String(scale).replace('.', '_')}?directConnection=true`,
      mongodbUrl,
    ).href;
    this.sizes = sizesAt(scale);
    this.settings = {
      MONGODB_URI: mongodbUri,
      REDIS_URL: redisUrl,
      JWT_SECRET: randomToken(),
      OPS_PASSWORD: randomToken(),
      DATA_DIR: join(dir, `${kind}-files-x${scale}`),
      RATE_LIMIT_FACTOR: '1000000',
    };
    this.signingKey = keyFor(readProductionConfig(this.settings), 'sessions');
    this.client = new mongo.MongoClient(mongodbUri);
    this.db = this.client.db();
  }

  async open(): Promise<this> {
    await this.seed();
    await migrate(readProductionConfig(this.settings).mongodbUri);
    return this;
  }

  protected seed(): Promise<void> {
    return seed(readProductionConfig(this.settings).mongodbUri, this.sizes);
  }

  close(): Promise<void> {
    return this.client.close();
  }

  startApi(): Promise<Server> {
    return startServer([CLI_ENTRY, 'serve'], this.settings);
  }

  /** Signs a seeded user in, which has no password to do it with. */
  async tokenOf(userId: mongo.ObjectId): Promise<string> {
    const known = this.tokens.get(userId.toHexString());
    if (known) return known;
    const expiresAt = after(new Date(), DAY_MS);
    const { insertedId } = await this.db
      .collection('sessions')
      .insertOne({ userId, expiresAt, created_at: new Date() });
    const claims = {
      sub: userId.toHexString(),
      sid: insertedId.toHexString(),
      exp: Math.floor(expiresAt.getTime() / SECOND_MS),
    };
    const token = jwt.sign(claims, createSecretKey(this.signingKey));
    this.tokens.set(claims.sub, token);
    return token;
  }

  async signed({ userId, path }: ListRequest): Promise<Requests[number]> {
    return { path: `/api/v0.1${path}`, headers: { authorization: `Bearer ${await this.tokenOf(userId)}` } };
  }

  async requestsFor(list: List): Promise<Requests> {
    const requests: Requests = [];
    for (let draw = 0; draw < VARIETY; draw++) requests.push(await this.signed(list(draw, this.sizes)));
    return requests;
  }

  /** Busy accounts come up more often, and a draw has the same rank at every size. */
  castOf(draw: number): Promise<Cast> {
    const carrier = unevenly(this.sizes.carriers, draw, 11);
    return Promise.resolve({
      admin: idOf('admin', 0),
      client: idOf('client', unevenly(this.sizes.clients, draw, 12)),
      carrier: idOf('carrier', carrier),
      shipment: idOf('shipment', this.sizes.shipments - 1 - draw),
      truck: idOf('truck', carrier),
      contract: idOf('contract', draw),
    });
  }

  jobsDone(): Promise<void> {
    return until('the outbox is empty', async () => !(await this.db.collection('outbox').findOne()));
  }
}
