import { Injectable } from '@nestjs/common';
import { estimateRoadKm } from '../../../domain/core/catalogues/distance.js';
import { knownPlace } from '../../../domain/core/catalogues/places.js';
import { toRials } from '../../../domain/core/money.js';
import { crossesBorder } from '../../../domain/freight/borders.js';
import {
  fairSampleOf,
  type GuideBasis,
  type PaidPrice,
  PRICE_GUIDE,
  quartilesOf,
} from '../../../domain/freight/price-guide.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { TenderQueriesService } from '../../contracts/tenders/tender-queries.service.js';
import { ShipmentFigures } from '../shipments/shipment-figures.js';
import type { PriceGuideQuery } from './price-guide.inputs.js';
import type { LaneGuideView, PriceGuideView } from './price-guide.views.js';

function guideFrom(basis: GuideBasis, paid: PaidPrice[], distanceKm: number): PriceGuideView | undefined {
  const sample = fairSampleOf(paid);
  const baisa = quartilesOf(sample);
  if (!baisa) return undefined;
  const [low, median, high] = [baisa.low, baisa.median, baisa.high].map(toRials);
  return { sampleSize: sample.length, basis, low, median, high, distanceKm };
}

@Injectable()
export class PriceGuideService {
  constructor(
    private readonly shipments: ShipmentFigures,
    private readonly tenders: TenderQueriesService,
  ) {}

  async forTender(actor: Actor, id: Id): Promise<Page<LaneGuideView>> {
    const items: LaneGuideView[] = [];
    for (const { laneId, origin, destination, truckType } of (await this.tenders.readable(actor, id)).lanes)
      items.push({
        laneId: laneId.toHexString(),
        ...(await this.read({ pickUpPlace: origin, dropOffPlace: destination, truckType })),
      });
    return { items, total: items.length };
  }

  async read({ pickUpPlace, dropOffPlace, truckType }: PriceGuideQuery): Promise<PriceGuideView> {
    const distanceKm = estimateRoadKm(knownPlace(pickUpPlace), knownPlace(dropOffPlace));
    const onLane = await this.shipments.pricesPaid(truckType, { pickUpPlace, dropOffPlace });
    // A border costs what no rate per kilometre at home shows.
    const isAbroad = crossesBorder([{ place: pickUpPlace }, { place: dropOffPlace }]);
    return (
      guideFrom('lane', onLane, distanceKm) ??
      guideFrom('distance', isAbroad ? [] : await this.atSimilarRates(truckType, distanceKm), distanceKm) ?? {
        sampleSize: onLane.length,
        distanceKm,
      }
    );
  }

  /** What trips of about this length would have cost over exactly this length. */
  private async atSimilarRates(truckType: string, km: number): Promise<PaidPrice[]> {
    const marginKm = km * PRICE_GUIDE.distanceTolerance;
    const similar = await this.shipments.pricesPaid(truckType, {
      leastKm: km - marginKm,
      mostKm: km + marginKm,
    });
    return similar.map(({ clientId, carrierId, priceBaisa, estimatedKm }) => ({
      clientId,
      carrierId,
      priceBaisa: (priceBaisa / estimatedKm) * km,
    }));
  }
}
