import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { mongo } from 'mongoose';
import { choicesOf } from '../../src/domain/core/topics.js';
import { topicOf } from '../../src/domain/notice-topics.js';
import type { StoredFile } from '../../src/modules/core/files/file.schema.js';
import type { User } from '../../src/modules/core/users/user.schema.js';
import type { Notification } from '../../src/modules/core/notifications/notification.schema.js';
import type { Shipment } from '../../src/modules/freight/shipments/shipment.schema.js';
import type { TimelineRow } from '../../src/modules/core/timeline/timeline.schema.js';
import { toId } from '../../src/platform/database/ids.js';
import { sha256 } from '../../src/platform/secrets.js';
import { CLI_ENTRY } from '../rig/processes.js';
import type { Installation } from './installation.js';
import type { Acknowledged } from './stubborn-caller.js';
import { TRUCKS_IN_AN_ORDER } from './wider-workload.js';

/** For each command of the workload: the event that it must leave, and the notice that the other party must get. */
const TRACES: [path: RegExp, event: string, notice?: string][] = [
  [/register/, 'user_registered'],
  [/(trucks|drivers)\/create/, 'fleet_added'],
  [/receipts/, 'receipt_recorded', 'receipt_recorded'],
  [/shipments\/create/, 'shipment_posted'],
  [/offers\/create/, 'offer_submitted', 'shipment_offer_received'],
  [/accept/, 'offer_accepted', 'shipment_offer_accepted'],
  [/cancel/, 'shipment_cancelled', 'shipment_offer_closed'],
  [/progress/, 'shipment_loaded', 'shipment_loaded'],
  // The workload delivers faster than any truck could, so the client is asked to check.
  [/\/deliver\//, 'shipment_delivered', 'shipment_awaits_checking'],
  [/confirm-delivery/, 'shipment_confirmed', 'shipment_earned'],
];

/** For the commands of the wider workload: the event, and how many of it each must leave. */
const WIDER_TRACES: [path: RegExp, event: string, count?: number][] = [
  [/card-payments\/create/, 'receipt_recorded'],
  [/shipments\/create/, 'shipment_posted', TRUCKS_IN_AN_ORDER],
  [/order-offers\/create/, 'offer_submitted'],
  [/order-offers\/accept/, 'shipment_awarded', TRUCKS_IN_AN_ORDER],
  [/assign/, 'shipment_assigned'],
  [/proposals\/create/, 'extra_claimed'],
  [/proposals\/accept/, 'proposal_accepted'],
  [/confirm-delivery/, 'shipment_confirmed'],
  [/tenders\/create/, 'tender_published'],
  [/tenders\/bid/, 'tender_bid_made'],
  [/tenders\/close/, 'tender_closed'],
  [/tenders\/award/, 'tender_awarded'],
];

/** Both ways, so that what nobody was told had happened shows too. */
function differences(expected: string[], found: string[]): string[] {
  const surplus = new Map<string, number>();
  for (const name of found) surplus.set(name, (surplus.get(name) ?? 0) + 1);
  for (const name of expected) surplus.set(name, (surplus.get(name) ?? 0) - 1);
  return [...surplus]
    .filter(([, count]) => count !== 0)
    .map(([name, count]) => `${name}: ${count > 0 ? `${count} too many` : `${-count} missing`}`);
}

/** Compares what callers were told with what the database holds. Each check answers its complaints. */
export class Checker {
  constructor(
    private readonly db: mongo.Db,
    private readonly installation: Installation,
    private readonly acknowledged: Acknowledged[],
    private readonly wider: Acknowledged[],
  ) {}

  /** By how many of each there are. */
  async widerCommands(): Promise<string[]> {
    const events = WIDER_TRACES.map(([, event]) => event);
    const rows = await this.db
      .collection('timeline')
      .find({ $or: this.ofTheWider(), event: { $in: events } })
      .toArray();
    const owed = this.wider.flatMap(({ call }) =>
      WIDER_TRACES.flatMap(([path, event, count = 1]) =>
        path.test(call.path) ? Array<string>(count).fill(event) : [],
      ),
    );
    return [
      ...events.filter((event) => !owed.includes(event)).map((event) => `${event} was never tried`),
      ...differences(
        owed,
        rows.map(({ event }) => String(event)),
      ),
    ];
  }

  async commands(): Promise<string[]> {
    const rows = await this.db
      .collection<TimelineRow>('timeline')
      .find({ $nor: this.ofTheWider(), event: { $in: TRACES.map(([, event]) => event) as never[] } })
      .toArray();
    const ownRows = rows.filter(
      ({ event, actorRole }) => event !== 'user_registered' || actorRole !== 'admin',
    );
    return differences(
      this.traces().map(({ event, id }) => `${event} ${id}`),
      ownRows.map(
        ({ event, values, offerId, subjectId }) =>
          `${event} ${String(values?.bankReference ?? offerId ?? subjectId)}`,
      ),
    );
  }

  async notifications(): Promise<string[]> {
    const idsOf = (wanted: (done: Acknowledged) => boolean): string[] =>
      this.acknowledged.filter(wanted).map(({ record }) => record._id);
    const [loads, carriers] = [
      idsOf(({ call }) => call.path === '/shipments/create'),
      idsOf(({ call }) => call.body?.role === 'carrier'),
    ];
    const withdrawn = this.traces()
      .filter(({ event }) => event === 'shipment_cancelled')
      .map(({ id }) => id);
    const found = (
      await this.db.collection<Notification>('notifications').find({ $nor: this.ofTheWider() }).toArray()
    ).flatMap(({ key, offerId, objectId, reference, recipientId }) => {
      if (key === 'shipment_posted') return `${key} ${String(objectId)} to ${String(recipientId)}`;
      const id = key === 'shipment_offer_closed' ? objectId : (offerId ?? objectId);
      return key.startsWith('reminder') ? [] : `${key} ${String(id ?? reference)}`;
    });
    // A load that is withdrawn before its turn in the queue is no longer announced.
    const announcements = loads.flatMap((load) =>
      carriers
        .map((carrier) => `shipment_posted ${load} to ${carrier}`)
        .filter((name) => !withdrawn.includes(load) || found.includes(name)),
    );
    // The offer that loses a race for the truck is obstructed, and stands again if the truck is freed in time.
    const standings = await this.db
      .collection<TimelineRow>('timeline')
      .find({ event: { $in: ['offer_obstructed', 'offer_cleared'] } })
      .toArray();
    const ofStandings = standings.flatMap(({ event, offerId }) =>
      (event === 'offer_cleared'
        ? ['offer_available', 'offer_stands_again']
        : ['offer_unavailable', 'offer_crew_busy']
      ).map((key) => `${key} ${String(offerId)}`),
    );
    return differences(
      [
        ...this.traces().flatMap(({ notice, id }) => (notice ? `${notice} ${id}` : [])),
        ...announcements,
        ...ofStandings,
      ],
      found,
    );
  }

  async ledger(): Promise<string[]> {
    const env = { PATH: process.env.PATH, MONGODB_URI: this.installation.cluster.uri, LOG_LEVEL: 'silent' };
    const mismatches = await promisify(execFile)(process.execPath, [CLI_ENTRY, 'check-ledger'], { env }).then(
      () => [],
      (error: unknown) => [(error as { stderr: string }).stderr.trim()],
    );
    const settled = await this.db.collection<Shipment>('shipments').find({ stage: 'settled' }).toArray();
    const invoices = await this.db
      .collection<{ type: string; supply: { reference: string } }>('invoices')
      .find()
      .toArray();
    return [
      ...mismatches,
      ...differences(
        settled.flatMap(({ number }) => [
          `freight invoice for ${number}`,
          `commission invoice for ${number}`,
        ]),
        invoices.map(({ type, supply }) => `${type} invoice for ${supply.reference}`),
      ),
    ];
  }

  /** From the trips themselves: none may begin before the same truck's last one was delivered. */
  async trucks(): Promise<string[]> {
    const trips = await this.db
      .collection<Shipment>('shipments')
      .find({ trip: { $exists: true } })
      .sort({ 'trip.plannedAt': 1 })
      .toArray();
    const busyUntil = new Map<string, number>();
    return trips.flatMap(({ number, trip, endedAt }) => {
      const truck = String(trip?.crew.truckId);
      const isTaken = (busyUntil.get(truck) ?? 0) > Number(trip?.plannedAt);
      busyUntil.set(truck, endedAt?.getTime() ?? Infinity);
      return isTaken ? [`${number} has a truck that was booked already`] : [];
    });
  }

  /** Bytes without a record would never be swept away. */
  async files(): Promise<string[]> {
    const records = await this.db.collection<StoredFile>('files').find().toArray();
    const entries = await readdir(join(this.installation.dir, 'files'), {
      recursive: true,
      withFileTypes: true,
    });
    const onDisk = new Map<string, string>();
    for (const entry of entries.filter((each) => each.isFile()))
      onDisk.set(`/${entry.name}`, sha256(await readFile(join(entry.parentPath, entry.name))));
    const held = records.filter(({ discardAt }) => !discardAt);
    const proofs = await this.db
      .collection<TimelineRow>('timeline')
      .find({ event: 'shipment_delivered' })
      .toArray();
    return [
      ...held
        .filter((file) => onDisk.get(file.path) !== file.sha256)
        .map(({ path }) => `${path} is missing or damaged`),
      ...[...onDisk.keys()]
        .filter((name) => !records.some(({ path }) => name.startsWith(path)))
        .map((name) => `${name} has no record`),
      ...proofs
        .filter(({ file }) => !held.some(({ path }) => path === file))
        .map(({ subjectId }) => `${String(subjectId)} has lost its proof`),
    ];
  }

  /** A letter that came twice is no complaint: a worker may die between sending one and noting that. */
  async letters(): Promise<string[]> {
    return (await this.lettersAgainstOwed()).filter((difference) => difference.endsWith('missing'));
  }

  async lettersAgainstOwed(): Promise<string[]> {
    const users = await this.db.collection<User>('users').find().toArray();
    const notifications = await this.db.collection<Notification>('notifications').find().toArray();
    const owed = notifications.flatMap((notification) => {
      const topic = topicOf(notification);
      const reader = users.find(({ _id }) => _id.equals(notification.recipientId));
      return topic && reader && choicesOf(reader, 'email')[topic] ? (reader.email ?? []) : [];
    });
    const { accepted, refused } = this.installation.mail;
    return differences(owed, [...accepted, ...refused]);
  }

  /** The timeline rows and notifications of the wider workload's two accounts. */
  private ofTheWider(): mongo.Document[] {
    const ids = this.wider
      .filter(({ call }) => call.path === '/auth/register')
      .map(({ record }) => toId(record._id));
    return ['actorAccountId', 'subjectId', 'recipientId', 'senderId'].map((field) => ({
      [field]: { $in: ids },
    }));
  }

  private traces(): { event: string; notice?: string; id: string }[] {
    return this.acknowledged.flatMap(({ call, record }) =>
      TRACES.filter(([path]) => path.test(call.path)).map(([, event, notice]) => ({
        event,
        notice,
        id: (call.body?.bankReference as string | undefined) ?? record._id,
      })),
    );
  }
}
