import { addDays } from '../../domain/core/calendar.js';
import { TenderBiddingService } from '../../modules/contracts/tenders/bidding.service.js';
import type { CreateTenderInput } from '../../modules/contracts/tenders/tender.inputs.js';
import { TendersService } from '../../modules/contracts/tenders/tenders.service.js';
import { NetworkService } from '../../modules/core/network/network.service.js';
import { type Id, toId } from '../../platform/database/ids.js';
import type { Cast } from './firms.js';
import type { Stage } from './stage.js';

type Lane = [origin: string, destination: string, truckType: string, loads: number, targetRials: number];
type Bid = [rials: number, mostLoads: number] | undefined;

interface TenderStory extends Pick<CreateTenderInput, 'title' | 'notes' | 'audience'> {
  client: keyof Cast;
  daysAgo: number;
  lanes: Lane[];
  /** Each bidder with its bid on each lane. */
  bids: [keyof Cast, ...Bid[]][];
}

const DAYS_OPEN = 10;

const TO_AWARD: TenderStory = {
  client: 'ceramics',
  title: 'Tiles to the dealers, next year',
  notes: 'Palletised tiles, loaded by forklift from 07:00. Straps and corner guards are the carrier’s.',
  audience: 'network',
  daysAgo: 9,
  lanes: [
    ['sohar', 'nizwa', 'flatbed-40ft', 24, 125],
    ['sohar', 'salalah', 'flatbed-40ft', 10, 410],
    ['sohar', 'sur', 'flatbed-40ft', 12, 175],
    ['sohar', 'ibri', 'flatbed-40ft', 16, 95],
    ['sohar', 'barka', 'box-10t', 30, 55],
    ['sohar', 'duqm', 'flatbed-40ft', 8, 290],
  ],
  bids: [
    ['caravan', [118, 24], [395, 10], [171, 12], [92, 16], [52, 30], [298, 8]],
    ['hajar', [121, 12], [430, 4], [182, 12], [88, 10], undefined, [285, 4]],
    ['sands', [133, 24], undefined, [164, 8], [99, 16], [58, 15], [305, 8]],
    ['traders', undefined, undefined, undefined, undefined, [54.5, 20]],
  ],
};

const TO_BID_ON: TenderStory = {
  client: 'pipes',
  title: 'Pipe to the oilfields',
  notes: 'Bundles of 12 m. Drivers need an oilfield road permit.',
  daysAgo: 1,
  lanes: [
    ['duqm', 'marmul', 'flatbed-40ft', 20, 190],
    ['duqm', 'haima', 'flatbed-40ft', 12, 110],
    ['sohar', 'duqm', 'flatbed-40ft', 6, 300],
  ],
  bids: [['sands', [185, 10], [115, 12]]],
};

async function collectBids(stage: Stage, cast: Cast, story: TenderStory): Promise<Id> {
  stage.goBack(story.daysAgo);
  const tender = await stage.use(TendersService).create(cast[story.client], {
    title: story.title,
    notes: story.notes,
    audience: story.audience,
    closesAt: { day: addDays(stage.clock.today(), DAYS_OPEN) },
    startDate: addDays(stage.clock.today(), 3 * DAYS_OPEN),
    contractDuration: 12,
    lanes: story.lanes.map(([origin, destination, truckType, loadsPerMonth, targetRials]) => ({
      origin,
      destination,
      truckType,
      loadsPerMonth,
      targetPrice: targetRials * 1_000,
    })),
  });
  for (const [carrier, ...terms] of story.bids) {
    stage.pause();
    const bids = tender.lanes.flatMap(({ _id }, lane) => {
      const bid = terms[lane];
      return bid ? { laneId: toId(_id), price: bid[0] * 1_000, maxLoadsPerMonth: bid[1] } : [];
    });
    await stage.use(TenderBiddingService).bid(cast[carrier], toId(tender._id), { bids });
  }
  return toId(tender._id);
}

/** One tender among a client's own carriers that waits for its award, and one that is open to the market. */
export async function playTenders(stage: Stage, cast: Cast): Promise<void> {
  const client = cast[TO_AWARD.client];
  stage.goBack(TO_AWARD.daysAgo);
  for (const [carrier] of TO_AWARD.bids)
    await stage.use(NetworkService).add(client, { carrierId: cast[carrier].accountId, standing: 'approved' });
  const closing = await collectBids(stage, cast, TO_AWARD);
  await collectBids(stage, cast, TO_BID_ON);
  await stage.use(TendersService).close(client, closing, {});
}
