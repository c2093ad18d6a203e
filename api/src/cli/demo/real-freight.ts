import { addDays, type Day, type DayOrInstant } from '../../domain/core/calendar.js';
import { ProfileService } from '../../modules/accounts/profile/profile.service.js';
import { OrderOffersService } from '../../modules/freight/orders/order-offers.service.js';
import { QuestionsService } from '../../modules/freight/questions/questions.service.js';
import type { OrderInput } from '../../modules/freight/shipments/shipment.inputs.js';
import type { ShipmentView } from '../../modules/freight/shipments/shipment.views.js';
import { ShipmentsService } from '../../modules/freight/shipments/shipments.service.js';
import { toId } from '../../platform/database/ids.js';
import type { Cast } from './firms.js';
import type { Stage } from './stage.js';

const FACTORY = { kind: 'pickup', place: 'sohar', address: 'Sohar Industrial City, road 7, gate 2' } as const;
const TILES = {
  truckType: 'flatbed-40ft',
  cargoDescription: 'Floor tiles',
  cargoUnit: 'pallet',
  quantity: 20,
  weightKg: 19_000,
} as const;

/** Partly covered, with crews still to be named, an offer to weigh and a published answer. */
async function playOrder(stage: Stage, cast: Cast, day: Day): Promise<void> {
  const { _id } = await stage.use(ShipmentsService).create(cast.ceramics, {
    ...TILES,
    truckCount: 6,
    stops: [
      { ...FACTORY, date: { day } },
      { kind: 'drop_off', place: 'duqm', address: 'Hotel site, north gate', date: { day: addDays(day, 1) } },
    ],
  });
  const [orderId, offers, questions] = [
    toId(_id),
    stage.use(OrderOffersService),
    stage.use(QuestionsService),
  ];
  stage.pause();
  const question = await questions.ask(cast.hajar, {
    shipmentId: orderId,
    text: 'Is there a forklift at the site?',
  });
  await questions.answer(cast.ceramics, toId(question._id), {
    answer: 'Yes, from 07:00 to 17:00.',
    isPublished: true,
  });
  stage.pause();
  const taken = await offers.create(cast.caravan, { orderId, truckCount: 2, priceOffered: 310_000 });
  await offers.create(cast.hajar, { orderId, truckCount: 3, priceOffered: 322_000 });
  await offers.accept(cast.ceramics, toId(taken._id), {});
}

/** An order, a run with three drops, a container and a load for Riyadh. */
export async function playRealFreight(stage: Stage, cast: Cast): Promise<void> {
  stage.goBack(0.3);
  const on = (daysAhead: number): DayOrInstant => ({ day: addDays(stage.clock.today(), daysAhead) });
  const post = (load: OrderInput): Promise<ShipmentView> =>
    stage.use(ShipmentsService).create(cast.ceramics, load);
  await stage.use(ProfileService).update(cast.caravan, { countriesServed: ['AE', 'SA'] });
  await playOrder(stage, cast, on(15).day);
  await post({
    ...TILES,
    stops: [
      { ...FACTORY, date: on(17) },
      { kind: 'drop_off', place: 'barka', address: 'Dealer showroom', date: on(17), quantity: 6 },
      { kind: 'drop_off', place: 'seeb', address: 'Mabela, yard 12', date: on(17), quantity: 8 },
      { kind: 'drop_off', place: 'samail', address: 'Builders’ market', date: on(18), quantity: 6 },
    ],
  });
  const terminal = { place: 'port-of-sohar', address: 'Container terminal C' };
  await post({
    ...TILES,
    cargoDescription: 'Glaze in drums',
    cargoUnit: 'container',
    quantity: 1,
    containerSize: '40ft',
    containerNumber: 'LBNU1234566',
    containerFreeUntil: on(21),
    stops: [
      { ...terminal, kind: 'pickup', date: on(19) },
      { ...FACTORY, kind: 'drop_off', date: on(19) },
      { ...terminal, kind: 'drop_off', date: on(20), isEmptyReturn: true },
    ],
  });
  await post({
    ...TILES,
    stops: [
      { ...FACTORY, date: on(22) },
      { kind: 'drop_off', place: 'riyadh', address: 'Second Industrial City, street 40', date: on(25) },
    ],
  });
  stage.goBack(0);
}
