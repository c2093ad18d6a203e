import { addDays, HOUR_MS, muscatDayOf } from '../../domain/core/calendar.js';
import { knownPlace } from '../../domain/core/catalogues/places.js';
import { found } from '../../domain/errors.js';
import { ContractCalendar } from '../../modules/contracts/monthly-fees/contract-calendar.js';
import { CallOffPosting } from '../../modules/freight/call-offs/call-off-posting.js';
import { CallOffsService } from '../../modules/freight/call-offs/call-offs.service.js';
import { ShipmentOffersService } from '../../modules/freight/shipment-offers/shipment-offers.service.js';
import { ShipmentQueriesService } from '../../modules/freight/shipments/shipment-queries.service.js';
import type { ShipmentView } from '../../modules/freight/shipments/shipment.views.js';
import { ShipmentsService } from '../../modules/freight/shipments/shipments.service.js';
import { AssignmentService } from '../../modules/freight/trips/assignment.service.js';
import { CancellationService } from '../../modules/freight/trips/cancellation.service.js';
import { LinkHoldersService } from '../../modules/freight/trips/link-holders.service.js';
import { SettlementService } from '../../modules/freight/trips/settlement.service.js';
import type { Actor } from '../../platform/access/actor.js';
import { type Id, toId } from '../../platform/database/ids.js';
import { contractOf } from './contracts.js';
import type { Cast } from './firms.js';
import type { RigName, Rigs } from './fleets.js';
import { uploadOf } from './paper.js';
import type { ShipmentStory } from './shipment-stories.js';
import type { Stage } from './stage.js';

const RECEIVER = 'Demo Storekeeper';
const AVERAGE_KM_PER_HOUR = 60;

async function post(stage: Stage, cast: Cast, story: ShipmentStory): Promise<ShipmentView> {
  const [cargoDescription, quantity, cargoUnit, weightKg] = story.cargo;
  const day = muscatDayOf(stage.daysAgo(story.pickedUpDaysAgo));
  stage.goBack(story.postedDaysAgo);
  await stage.use(ContractCalendar).advanceDue();
  const load = {
    pickUpPlace: story.from[0],
    pickUpAddress: story.from[1],
    pickUpDate: { day },
    pickUpContactName: 'Demo Dispatcher',
    pickUpContactPhone: '+96800000300',
    dropOffPlace: story.to[0],
    dropOffAddress: story.to[1],
    dropOffDate: { day: addDays(day, 1) },
    dropOffContactName: RECEIVER,
    dropOffContactPhone: '+96800000301',
    truckType: story.truckType,
    cargoDescription,
    quantity,
    cargoUnit,
    weightKg,
    reference: story.reference,
    otherRequirements: story.otherRequirements,
  };
  const client = cast[story.client];
  if (!story.calledOff) return stage.use(ShipmentsService).create(client, load);
  return stage
    .use(CallOffPosting)
    .post(client, { ...load, contractId: await contractOf(stage, client, story.calledOff.under) });
}

/** Answers the driver link's token if an offer was accepted. */
async function bid(
  stage: Stage,
  cast: Cast,
  rigs: Rigs,
  story: ShipmentStory,
  shipment: ShipmentView,
): Promise<string | undefined> {
  const [offers, shipmentId] = [stage.use(ShipmentOffersService), toId(shipment._id)];
  for (const [index, [name, priceOffered]] of story.offers.entries()) {
    const { carrier, truckId, driverId } = rigs[name];
    stage.pause();
    const deliveringTime = { day: shipment.dropOffDate };
    const offer = await offers.create(cast[carrier], {
      shipmentId,
      priceOffered,
      truckId,
      driverId,
      deliveringTime,
    });
    if (story.endsAs === 'receiving_offers' || index < story.offers.length - 1) continue;

    stage.pause();
    await offers.accept(cast[story.client], toId(offer._id), {});
    const { driverLink } = await stage.use(ShipmentQueriesService).read(cast[carrier], shipmentId);
    return found(driverLink).split('/').at(-1);
  }
  return undefined;
}

/** Answers the driver link's token if the carrier confirmed. */
async function answer(
  stage: Stage,
  carrier: Actor,
  rig: Rigs[RigName],
  story: ShipmentStory,
  id: Id,
): Promise<string | undefined> {
  if (story.endsAs === 'processing') return undefined;
  stage.pause();
  if (story.endsAs === 'cancelled') {
    await stage.use(CallOffsService).decline(carrier, id, { reason: 'The truck is in the workshop.' });
    return undefined;
  }
  const { driverLink } = await stage.use(AssignmentService).assign(carrier, id, rig);
  return found(driverLink).split('/').at(-1);
}

async function drive(
  stage: Stage,
  story: ShipmentStory,
  shipment: ShipmentView,
  token: string,
): Promise<void> {
  const driver = stage.use(LinkHoldersService);
  stage.goBack(story.pickedUpDaysAgo);
  await driver.reach(token, { milestone: 'at_pickup' });
  stage.pause();
  await driver.reach(token, { milestone: 'loaded' });
  if (story.endsAs === 'going') {
    const { lat, lon } = knownPlace('adam');
    stage.goBack(0);
    await driver.locate(token, { lat, lon, accuracyM: 25 });
    return;
  }
  if (!story.isHasty) stage.clock.advance((shipment.distanceKm / AVERAGE_KM_PER_HOUR) * HOUR_MS);
  await driver.reach(token, { milestone: 'at_drop_off' });
  stage.pause();
  const proofFile = await uploadOf(stage, {
    heading: ['Delivery note', 'إشعار تسليم'],
    title: shipment.number,
    rows: [
      ['Cargo', shipment.cargoDescription],
      ['Quantity', String(shipment.quantity)],
      ['Delivered to', shipment.dropOffAddress],
    ],
    signatories: ['Driver', 'Receiver'],
    signedBy: RECEIVER,
  });
  await driver.deliver(token, { receiverName: RECEIVER, proofFile });
}

export async function playShipments(
  stage: Stage,
  cast: Cast,
  rigs: Rigs,
  stories: ShipmentStory[],
): Promise<void> {
  for (const story of stories) {
    const shipment = await post(stage, cast, story);
    const rig = story.calledOff && rigs[story.calledOff.rig];
    const token = await (rig
      ? answer(stage, cast[rig.carrier], rig, story, toId(shipment._id))
      : bid(stage, cast, rigs, story, shipment));
    if (!token || story.endsAs === 'planned') continue;

    const [client, id] = [cast[story.client], toId(shipment._id)];
    if (story.endsAs === 'cancelled') {
      stage.pause();
      await stage.use(CancellationService).cancel(client, id, { reason: 'The dealer put the order off.' });
      continue;
    }
    await drive(stage, story, shipment, token);
    stage.pause();
    if (story.endsAs === 'settled') await stage.use(SettlementService).confirm(client, id, {});
    if (story.endsAs === 'disputed')
      await stage
        .use(SettlementService)
        .dispute(client, id, { reason: 'The coating of four pipes is scraped.' });
  }
}
