// The least that any server must do for a hot list: check the token's signature, read the user, and send the
// page's stored records. It imports nothing of the product, so none of the product's costs hides on both sides.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { mongo } from 'mongoose';

const { MONGODB_URI = '', SIGNING_KEY = '', PAGE_SIZE, HOST, PORT } = process.env;
const db = (await new mongo.MongoClient(MONGODB_URI).connect()).db();
const signingKey = Buffer.from(SIGNING_KEY, 'hex');
const NEWEST = { created_at: -1, _id: -1 } as const;

interface Page {
  collection: string;
  filter: mongo.Document;
  index: mongo.Document;
  sort?: Record<string, 1 | -1>;
}

async function userIdOf({ headers }: IncomingMessage): Promise<mongo.ObjectId> {
  const [head = '', claims = '', signature = ''] = (headers.authorization ?? '')
    .slice('Bearer '.length)
    .split('.');
  const expected = createHmac('sha256', signingKey).update(`${head}.${claims}`).digest();
  if (!timingSafeEqual(expected, Buffer.from(signature, 'base64url'))) throw new Error('Not our token');
  const { sub } = JSON.parse(Buffer.from(claims, 'base64url').toString()) as { sub: string };
  const user = await db.collection('users').findOne({ _id: new mongo.ObjectId(sub) });
  if (!user || user.isBlocked) throw new Error('Not a user');
  return user._id;
}

function pageAt([resource, list, id = '']: string[], userId: mongo.ObjectId): Page {
  if (list === 'requests') {
    const filter = { stage: 'receiving_offers', isLapsed: null, pickUpEndsAt: { $gt: new Date() } };
    return { collection: 'shipments', filter, index: { isLapsed: 1, ...NEWEST, pickUpEndsAt: 1 } };
  }
  if (list === 'my-shipments')
    return { collection: 'shipments', filter: { clientId: userId }, index: { clientId: 1, ...NEWEST } };
  if (resource === 'contract-offers') {
    const [filter, sort] = [{ contractId: new mongo.ObjectId(id) }, { acceptedAt: -1, ...NEWEST } as const];
    return { collection: 'contract_offers', filter, index: { contractId: 1, ...sort }, sort };
  }
  if (resource === 'notifications')
    return {
      collection: 'notifications',
      filter: { recipientId: userId },
      index: { recipientId: 1, ...NEWEST },
    };
  return { collection: 'shipments', filter: {}, index: NEWEST };
}

async function answer(request: IncomingMessage, path: string): Promise<string> {
  const {
    collection,
    filter,
    index,
    sort = NEWEST,
  } = pageAt(path.split('/').slice(3), await userIdOf(request));
  const options = { sort, hint: index, limit: Number(PAGE_SIZE) };
  return JSON.stringify(await db.collection(collection).find(filter, options).toArray());
}

createServer((request, response) => {
  const [path = ''] = (request.url ?? '').split('?');
  if (path === '/health/ready') response.end();
  else
    answer(request, path).then(
      (body) => response.setHeader('Content-Type', 'application/json').end(body),
      () => response.writeHead(500).end(),
    );
}).listen(Number(PORT), HOST);
