import { addDays, type Day, type DayOrInstant } from '../../domain/core/calendar.js';
import { AnswersService } from '../../modules/freight/proposals/answers.service.js';
import type { ProposeInput } from '../../modules/freight/proposals/proposal.inputs.js';
import { ProposingService } from '../../modules/freight/proposals/proposing.service.js';
import { ShipmentOffersService } from '../../modules/freight/shipment-offers/shipment-offers.service.js';
import { ShipmentsService } from '../../modules/freight/shipments/shipments.service.js';
import { DispatchService } from '../../modules/freight/trips/dispatch.service.js';
import type { Actor } from '../../platform/access/actor.js';
import { type Id, toId } from '../../platform/database/ids.js';
import type { Cast } from './firms.js';
import type { Rigs } from './fleets.js';
import { uploadOf } from './paper.js';
import type { Stage } from './stage.js';

function at(day: Day, time: string): Required<DayOrInstant> {
  return { day, instant: new Date(`${day}T${time}+04:00`) };
}

async function book(stage: Stage, cast: Cast, rigs: Rigs, day: Day, priceOffered: number): Promise<Id> {
  const { _id } = await stage.use(ShipmentsService).create(cast.ceramics, {
    stops: [
      {
        kind: 'pickup',
        place: 'sohar',
        address: 'Sohar Industrial City, road 7, gate 2',
        date: at(day, '08:00'),
      },
      { kind: 'drop_off', place: 'ibra', address: 'Builders’ yard, Al Yahmadi', date: { day } },
    ],
    truckType: 'flatbed-40ft',
    cargoDescription: 'Wash basins',
    cargoUnit: 'pallet',
    quantity: 20,
    weightKg: 14_000,
    waitingRate: 5_000,
  });
  const [offers, { truckId, driverId }] = [stage.use(ShipmentOffersService), rigs.caravanFlatbed];
  stage.pause();
  const offer = await offers.create(cast.caravan, {
    shipmentId: toId(_id),
    priceOffered,
    truckId,
    driverId,
    deliveringTime: { day },
  });
  await offers.accept(cast.ceramics, toId(offer._id), {});
  stage.pause();
  return toId(_id);
}

/** A truck that waited six hours, and two pallets that arrived broken. Both were agreed without an admin. */
export async function playAgreedChanges(stage: Stage, cast: Cast, rigs: Rigs): Promise<void> {
  stage.goBack(5);
  const day = addDays(stage.clock.today(), 2);
  const shipmentId = await book(stage, cast, rigs, day, 310_000);
  const dispatch = stage.use(DispatchService);
  const agree = async (from: Actor, to: Actor, proposal: Omit<ProposeInput, 'shipmentId'>): Promise<void> => {
    const { _id } = await stage.use(ProposingService).create(from, { ...proposal, shipmentId });
    stage.pause();
    await stage.use(AnswersService).accept(to, toId(_id), {});
  };

  stage.clock.moveTo(at(day, '07:50').instant);
  await dispatch.reach(cast.caravan, shipmentId, { milestone: 'at_pickup' });
  stage.clock.moveTo(at(day, '14:10').instant);
  await dispatch.reach(cast.caravan, shipmentId, { milestone: 'loaded' });
  await agree(cast.caravan, cast.ceramics, {
    kind: 'extra',
    type: 'waiting',
    stopIndex: 0,
    amount: 16_250,
    reason: 'The forklift was down until noon.',
  });
  stage.clock.moveTo(at(day, '20:00').instant);
  const proofFile = await uploadOf(stage, {
    heading: ['Delivery note', 'إشعار تسليم'],
    title: 'Wash basins',
    rows: [
      ['Received', '20 pallets'],
      ['Damaged', '2 pallets'],
    ],
    signatories: ['Driver', 'Receiver'],
    signedBy: 'Demo Storekeeper',
  });
  await dispatch.deliver(cast.caravan, shipmentId, {
    receiverName: 'Demo Storekeeper',
    proofFile,
    receivedQuantity: 20,
    damagedQuantity: 2,
    remark: 'Two pallets have cracked basins.',
  });
  await agree(cast.ceramics, cast.caravan, {
    kind: 'deduction',
    type: 'damage',
    amount: 20_000,
    reason: 'Four basins cannot be sold.',
  });
}

/** A pickup that the client would like a day later. */
export async function playOpenChange(stage: Stage, cast: Cast, rigs: Rigs): Promise<void> {
  stage.goBack(0.2);
  const day = addDays(stage.clock.today(), 27);
  const [shipmentId, later] = [await book(stage, cast, rigs, day, 205_000), addDays(day, 1)];
  await stage.use(ProposingService).create(cast.ceramics, {
    shipmentId,
    kind: 'change',
    pickUpDate: at(later, '08:00'),
    dropOffDate: { day: later },
    reason: 'The kiln is a day behind.',
  });
  stage.goBack(0);
}
