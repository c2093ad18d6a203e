import { Injectable } from '@nestjs/common';
import { type DayOrInstant, muscatDayOf } from '../../../domain/core/calendar.js';
import { CARGO_UNITS } from '../../../domain/core/catalogues/cargo.js';
import { COUNTRIES } from '../../../domain/core/catalogues/countries.js';
import { countryOf } from '../../../domain/core/catalogues/places-abroad.js';
import { knownPlace } from '../../../domain/core/catalogues/places.js';
import { truckTypeByCode } from '../../../domain/core/catalogues/truck-types.js';
import { Refusal } from '../../../domain/errors.js';
import { localDateAt } from '../../../domain/freight/stops.js';
import { Clock } from '../../../platform/clock.js';
import type { Download } from '../../../platform/http/download.js';
import { Typesetter } from '../../../platform/pdf/typesetter.js';
import { UsersService } from '../../core/users/users.service.js';
import { toLoadView } from '../shipments/load.mapper.js';
import { deliveryOf, type Shipment, tripOf } from '../shipments/shipment.schema.js';
import { outcomeStepAt } from '../shipments/stop.mapper.js';

const TEMPLATE = new URL('waybill.typ', import.meta.url);

/** On the clocks of the place, which are named where they are not Oman's. */
function printed(date: DayOrInstant, place: string): string {
  const { day, time } = localDateAt(place, date);
  const { utcOffset } = COUNTRIES[countryOf(place)];
  if (!time) return day;
  return `${day} ${time}${utcOffset === COUNTRIES.OM.utcOffset ? '' : ` (UTC${utcOffset})`}`;
}

export function printedInstant(instant: Date, place = 'muscat'): string {
  return printed({ day: muscatDayOf(instant), instant }, place);
}

function stopsOf(shipment: Shipment): object[] {
  return shipment.stops.map((stop, index) => {
    const { place, until } = stop;
    const outcome = outcomeStepAt(shipment, index);
    const isLast = index === shipment.stops.length - 1;
    const { nameEn, nameAr, country } = knownPlace(place);
    const abroad = country === 'OM' ? undefined : COUNTRIES[country];
    // A window says more than the promise, which is its end unless the carrier said otherwise.
    const date = isLast && !until ? tripOf(shipment).delivering : stop.date;
    return {
      ...stop,
      place: abroad
        ? { nameEn: `${nameEn}, ${abroad.nameEn}`, nameAr: `${nameAr}، ${abroad.nameAr}` }
        : { nameEn, nameAr },
      date: printed(date, place) + (until ? ` – ${printed(until, place)}` : ''),
      quantity:
        stop.quantity &&
        `${stop.quantity.toLocaleString('en-US')} × ${CARGO_UNITS[shipment.cargoUnit].nameEn}`,
      receiverName: outcome?.receiverName,
      doneAt: outcome?.step === 'done' ? printedInstant(outcome.happenedAt, place) : undefined,
      hasFailed: outcome?.step === 'failed',
      received: outcome?.receivedQuantity,
      damaged: outcome?.damagedQuantity,
      remark: outcome?.remark,
    };
  });
}

/** The load and its crew, as a template prints them. */
export function sheetOf(shipment: Shipment): object {
  const [{ crew }, { containerFreeUntil, borderPost, dropOffPlace }] = [tripOf(shipment), shipment];
  return {
    ...toLoadView(shipment, { isParty: true }),
    stops: stopsOf(shipment),
    containerSize: shipment.containerSize?.replace('ft', ' ft').replaceAll('_', ' '),
    containerFreeUntil: containerFreeUntil && printed(containerFreeUntil, dropOffPlace),
    borderPost: borderPost && knownPlace(borderPost),
    customsNumber: shipment.customsNumber,
    cargoUnit: CARGO_UNITS[shipment.cargoUnit],
    quantity: shipment.quantity.toLocaleString('en-US'),
    weightKg: shipment.weightKg.toLocaleString('en-US'),
    plateNumber: crew.plateNumber,
    truckType: truckTypeByCode(crew.truckType),
    driverName: crew.driverName,
    driverPhone: crew.driverPhone,
  };
}

/** The sheet for the factory gate. It is made on request, so it names the present truck and driver, and it has no prices. */
@Injectable()
export class Waybills {
  constructor(
    private readonly users: UsersService,
    private readonly typesetter: Typesetter,
    private readonly clock: Clock,
  ) {}

  async of(shipment: Shipment): Promise<Download> {
    const { trip } = shipment;
    if (shipment.stage === 'cancelled') throw new Refusal('shipment_closed');
    if (!trip) throw new Refusal('not_allowed_now');
    const parties = await this.users.parties([shipment.clientId, trip.carrierId]);
    const delivery = deliveryOf(shipment);
    const content = await this.typesetter.render(TEMPLATE, {
      ...sheetOf(shipment),
      clientName: parties.name(shipment.clientId),
      clientPhone: parties.contact(shipment.clientId).phoneNumber,
      carrierName: parties.name(trip.carrierId),
      carrierPhone: parties.contact(trip.carrierId).phoneNumber,
      receiverName: delivery?.receiverName,
      deliveredAt: delivery && printedInstant(delivery.happenedAt, shipment.dropOffPlace),
      printedAt: printedInstant(this.clock.now()),
    });
    return {
      content,
      mediaType: 'application/pdf',
      name: `${shipment.number}.pdf`,
      sizeBytes: content.length,
    };
  }
}
