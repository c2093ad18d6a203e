// A bare node:http and driver server that makes the product's token check and gives the product's answers.
// It shares the product's mappers and remembered totals, so the ratio shows what the framework and the ODM cost.
import 'reflect-metadata';
import { createSecretKey } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import jwt from 'jsonwebtoken';
import { mongo } from 'mongoose';
import { found } from '../../src/domain/errors.js';
import type { TokenClaims } from '../../src/modules/accounts/auth/sessions.service.js';
import { ShipmentsResource } from '../../src/modules/back-office/console/shipments.resource.js';
import { ContractOfferMapper } from '../../src/modules/contracts/contract-offers/contract-offer.mapper.js';
import type { ContractOffer } from '../../src/modules/contracts/contract-offers/contract-offer.schema.js';
import { FileLinks } from '../../src/modules/core/files/file-links.js';
import { toNotificationView } from '../../src/modules/core/notifications/notification.mapper.js';
import type { Notification } from '../../src/modules/core/notifications/notification.schema.js';
import type { BiddingRules, SettingsService } from '../../src/modules/core/settings/settings.service.js';
import { actorOf, Parties, type Party, PARTY_FIELDS } from '../../src/modules/core/users/user.mappers.js';
import type { User } from '../../src/modules/core/users/user.schema.js';
import type { UsersService } from '../../src/modules/core/users/users.service.js';
import { OrderKeeping } from '../../src/modules/freight/shipments/order-keeping.js';
import { ShipmentListing } from '../../src/modules/freight/shipments/shipment-listing.js';
import { ShipmentMapper } from '../../src/modules/freight/shipments/shipment.mapper.js';
import type { Shipment } from '../../src/modules/freight/shipments/shipment.schema.js';
import { TripLinks } from '../../src/modules/freight/shipments/trip-links.js';
import type { Actor } from '../../src/platform/access/actor.js';
import { Clock } from '../../src/platform/clock.js';
import { keyFor } from '../../src/platform/config/config.js';
import { readProductionConfig } from '../../src/platform/config/environment.js';
import { toId } from '../../src/platform/database/ids.js';
import { LargeTotals, MAX_TOTAL } from '../../src/platform/database/large-totals.js';
import { NEWEST_FIRST, type Page, type Sort } from '../../src/platform/database/paging.js';
import { PAGE_SIZE } from './lists.js';

const config = readProductionConfig(process.env);
const db = (await new mongo.MongoClient(config.mongodbUri).connect()).db();
const [clock, signingKey, totals] = [
  new Clock(),
  createSecretKey(keyFor(config, 'sessions')),
  new LargeTotals(),
];

const projection = Object.fromEntries(PARTY_FIELDS.map((field) => [field, 1]));
const users = {
  parties: async (ids) =>
    new Parties(
      await db
        .collection<Party>('users')
        .find({ _id: { $in: ids.filter((id) => id !== undefined) } }, { projection })
        .toArray(),
    ),
} satisfies Pick<UsersService, 'parties'> as UsersService;
const settings = {
  biddingRulesFor: async ({ role }, isAnyOpen) =>
    (isAnyOpen && role === 'carrier' && (await db.collection<BiddingRules>('settings').findOne())) || {},
} satisfies Pick<SettingsService, 'biddingRulesFor'> as SettingsService;
const fileLinks = new FileLinks(config, clock);
// The seeded loads belong to no order, so the product reads nothing for them either.
const orders = new OrderKeeping(undefined as never, undefined as never, clock);
const shipments = new ShipmentMapper(users, settings, fileLinks, new TripLinks(config, clock), orders, clock);
const offers = new ContractOfferMapper(users, fileLinks);
const adminShipments = new ShipmentsResource(
  new ShipmentListing(undefined as never, shipments, clock),
  undefined as never,
);

async function page<T>(
  name: string,
  filter: mongo.Document,
  hint: mongo.Document,
  sort: Sort = NEWEST_FIRST,
): Promise<Page<T>> {
  const collection = db.collection(name);
  const unshown = name === 'shipments' ? { searchWords: 0, partySearchWords: 0 } : {};
  const items = (await collection
    .find(filter, { sort, hint, limit: PAGE_SIZE, projection: unshown })
    .toArray()) as T[];
  if (items.length < PAGE_SIZE) return { items, total: items.length };
  return {
    items,
    total: await totals.of({ name, filter }, () =>
      collection.countDocuments(filter, {
        limit: MAX_TOTAL,
        ...(Object.keys(filter).length === 0 && { hint: '_id_' }),
      }),
    ),
  };
}

async function authenticate(request: IncomingMessage): Promise<Actor> {
  const claims = jwt.verify(request.headers.authorization?.slice('Bearer '.length) ?? '', signingKey, {
    algorithms: ['HS256'],
  }) as TokenClaims;
  const [session, user] = await Promise.all([
    db
      .collection('sessions')
      .findOne({ _id: toId(claims.sid), userId: toId(claims.sub), expiresAt: { $gt: clock.now() } }),
    db.collection<User>('users').findOne({ _id: toId(claims.sub) }),
  ]);
  if (!session || !user || user.isBlocked || user.mustResetPassword) throw new Error('Not signed in');
  return actorOf(user);
}

async function answer(actor: Actor, [resource, list, id = '']: string[]): Promise<Page<object>> {
  if (list === 'requests') {
    const open = { stage: 'receiving_offers', pickUpEndsAt: { $gt: clock.now() } };
    return shipments.page(actor, await page('shipments', open, { stage: 1, ...NEWEST_FIRST }));
  }
  if (list === 'my-shipments')
    return shipments.page(
      actor,
      await page('shipments', { clientId: actor.accountId }, { clientId: 1, ...NEWEST_FIRST }),
    );
  if (resource === 'contract-offers') {
    const contractId = toId(id);
    found(
      await db
        .collection('contracts')
        .findOne({ _id: contractId, clientId: actor.accountId }, { projection: { _id: 1 } }),
    );
    const sort = { acceptedAt: -1, ...NEWEST_FIRST } as const;
    return offers.page(
      actor,
      await page<ContractOffer>('contract_offers', { contractId }, { contractId: 1, ...sort }, sort),
    );
  }
  if (resource === 'notifications') {
    const { items, total } = await page<Notification>(
      'notifications',
      { recipientId: actor.userId },
      { recipientId: 1, ...NEWEST_FIRST },
    );
    return { items: items.map((notification) => toNotificationView(notification, actor.lang)), total };
  }
  if (actor.role !== 'admin') throw new Error('Not an admin');
  const { items, total } = await page<Shipment>('shipments', {}, NEWEST_FIRST);
  return { items: await adminShipments.rowsOf(actor, items), total };
}

createServer((request, response) => {
  const [path = ''] = (request.url ?? '').split('?');
  if (path === '/health/ready') response.end();
  else {
    authenticate(request)
      .then((actor) => answer(actor, path.split('/').slice(3)))
      .then(({ items, total }) =>
        response
          .writeHead(200, { 'Content-Type': 'application/json', 'X-Total-Count': total })
          .end(JSON.stringify(items)),
      )
      .catch(() => response.writeHead(500).end());
  }
}).listen(config.port, config.host);
