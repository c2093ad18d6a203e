import { after, MINUTE_MS } from '../../domain/core/calendar.js';
import type { Side } from '../../domain/core/roles.js';
import { found } from '../../domain/errors.js';
import type { ShipmentStage } from '../../domain/freight/shipments.js';
import { endsOf } from '../../domain/freight/stops.js';
import { MyShipments } from '../../modules/freight/shipments/my-shipments.js';
import { ShipmentQueriesService } from '../../modules/freight/shipments/shipment-queries.service.js';
import { carrierIdOf, type Shipment } from '../../modules/freight/shipments/shipment.schema.js';
import { MessagesService } from '../../modules/trust/messages/messages.service.js';
import { ThreadsService } from '../../modules/trust/messages/threads.service.js';
import { RatingsService } from '../../modules/trust/ratings/ratings.service.js';
import type { Actor } from '../../platform/access/actor.js';
import { type Id, isAmong, toId } from '../../platform/database/ids.js';
import type { Upload } from '../../platform/input/upload.js';
import { JobHandlers } from '../../platform/jobs/job-handlers.js';
import type { Cast, FirmName } from './firms.js';
import { uploadOf } from './paper.js';
import type { Stage } from './stage.js';

type Verdict = [stars: number, comment?: string];
type Line = [side: Side, text: string, hasGatePass?: true];

const MINUTES_BETWEEN_STEPS = 7;
const HIDDEN_RATING_DAYS_AGO = 0.1;

/** Given to the settled loads in turn. All of them are fictional. */
const VERDICTS: Record<Side, Verdict>[] = [
  { client: [5, 'On time, and the driver called an hour ahead.'], carrier: [5, 'Loaded within the hour.'] },
  { client: [4, 'Cargo arrived in good order. The delivery note came late.'], carrier: [5] },
  { client: [5, 'التزام بالموعد وعناية بالحمولة.'], carrier: [4, 'انتظرنا ساعتين عند البوابة.'] },
  { client: [5], carrier: [5, 'Papers were ready and the site was easy to find.'] },
  { client: [4], carrier: [4] },
];

const CONVERSATIONS: { client: FirmName; stage: ShipmentStage; bidder?: FirmName; lines: Line[] }[] = [
  {
    client: 'ceramics',
    stage: 'going',
    lines: [
      ['carrier', 'Does the driver need a pass for the depot?'],
      ['client', 'Yes, here it is. The gate closes at 16:00.', true],
      ['carrier', 'Thank you. He will call the storekeeper from Thumrait.'],
    ],
  },
  {
    client: 'ceramics',
    stage: 'receiving_offers',
    bidder: 'caravan',
    lines: [
      ['client', 'Does your price include straps and corner guards?'],
      ['carrier', 'نعم، السعر يشمل الأحزمة وواقيات الزوايا.'],
    ],
  },
  {
    client: 'pipes',
    stage: 'disputed',
    lines: [
      ['client', 'The coating of four pipes is scraped where the chains lay.'],
      ['carrier', 'Our driver asked for rubber mats at loading, and was told there were none.'],
    ],
  },
];

function actorOf(cast: Cast, accountId: Id | undefined): Actor {
  return found(Object.values(cast).find((actor) => actor.accountId.equals(accountId)));
}

async function loadsOf(stage: Stage, reader: Actor, shipmentStage: ShipmentStage): Promise<Shipment[]> {
  const shipments = stage.use(ShipmentQueriesService);
  const { items } = await stage.use(MyShipments).list(reader, {});
  return shipments.byIds(items.filter((load) => load.stage === shipmentStage).map(({ _id }) => toId(_id)));
}

async function rate(stage: Stage, rater: Actor, load: Shipment, [stars, comment]: Verdict): Promise<void> {
  stage.clock.advance(MINUTES_BETWEEN_STEPS * MINUTE_MS);
  await stage.use(RatingsService).rate(rater, { shipmentId: load._id, stars, comment });
}

function gatePassFor(stage: Stage, load: Shipment): Promise<Upload> {
  return uploadOf(stage, {
    heading: ['Gate pass', 'تصريح دخول'],
    title: load.number,
    rows: [['Site', endsOf(load.stops).dropOff.address]],
    signatories: ['Driver', 'Security'],
  });
}

/** Each side has read all but the last line. */
async function converse(
  stage: Stage,
  sides: Record<Side, Actor>,
  load: Shipment,
  lines: Line[],
): Promise<void> {
  const carrierId = sides.carrier.accountId;
  stage.clock.moveTo(after(stage.daysAgo(0), -(lines.length + 1) * MINUTES_BETWEEN_STEPS * MINUTE_MS));
  for (const [position, [side, text, hasGatePass]] of lines.entries()) {
    stage.clock.advance(MINUTES_BETWEEN_STEPS * MINUTE_MS);
    if (position > 0)
      await stage.use(ThreadsService).markRead(sides[side], load._id, { carrierId, position });
    const file = hasGatePass && (await gatePassFor(stage, load));
    await stage.use(MessagesService).send(sides[side], { subjectId: load._id, carrierId, text, file });
  }
}

/** Ratings and conversations for the loads that the other stories have left. */
export async function buildTrust(stage: Stage, cast: Cast): Promise<void> {
  for (const [index, load] of (await loadsOf(stage, cast.admin, 'settled')).entries()) {
    stage.clock.moveTo(found(load.endedAt));
    const verdicts = found(VERDICTS[index % VERDICTS.length]);
    await rate(stage, actorOf(cast, load.clientId), load, verdicts.client);
    await rate(stage, actorOf(cast, carrierIdOf(load)), load, verdicts.carrier);
    await stage.use(JobHandlers).run('announce-ratings');
  }
  // It stays hidden until whoever tries the demo rates as the client.
  stage.goBack(HIDDEN_RATING_DAYS_AGO);
  for (const load of await loadsOf(stage, cast.ceramics, 'delivered'))
    await rate(stage, actorOf(cast, carrierIdOf(load)), load, [5, 'Quick loading, and a clear address.']);

  for (const { client, stage: shipmentStage, bidder, lines } of CONVERSATIONS) {
    const loads = await loadsOf(stage, cast[client], shipmentStage);
    const load = found(
      loads.find(({ pendingBidderIds }) => !bidder || isAmong(pendingBidderIds, cast[bidder].accountId)),
    );
    const carrier = bidder ? cast[bidder] : actorOf(cast, carrierIdOf(load));
    await converse(stage, { client: cast[client], carrier }, load, lines);
  }
  stage.goBack(0);
}
