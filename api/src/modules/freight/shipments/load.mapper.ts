import { toIso } from '../../../domain/core/calendar.js';
import { extended } from '../../../domain/core/extended.js';
import { shipmentStatusOf } from '../../../domain/freight/shipments.js';
import { destinationOf, endsOf } from '../../../domain/freight/stops.js';
import { tripStepsIn } from '../../../domain/freight/trip-steps.js';
import type { OrderTally } from './order-keeping.js';
import type { Shipment } from './shipment.schema.js';
import type {
  LoadView,
  OrderProgressView,
  PositionView,
  ShipmentSummaryView,
  TakenStepView,
} from './shipment.views.js';
import { toBorderView, toStopViews } from './stop.mapper.js';

export function toSummaryView(shipment: Shipment, { isParty }: { isParty: boolean }): ShipmentSummaryView {
  const status = shipmentStatusOf(shipment.stage);
  return {
    number: shipment.number,
    status,
    // Whether a delivery was disputed or paid is between its parties.
    stage: status === 'completed' && !isParty ? 'delivered' : shipment.stage,
    pickUpPlace: shipment.pickUpPlace,
    pickUpDate: toIso(shipment.pickUpDate),
    dropOffPlace: shipment.dropOffPlace,
    dropOffDate: toIso(shipment.dropOffDate),
    destinationPlace: destinationOf(shipment.stops).place,
    stopCount: shipment.stops.length,
    truckType: shipment.truckType,
    distanceKm: shipment.distanceKm ?? shipment.estimatedKm,
    isDistanceEstimated: shipment.distanceKm === undefined,
  };
}

export function toLoadView(shipment: Shipment, { isParty }: { isParty: boolean }): LoadView {
  const { pickUp, dropOff } = endsOf(shipment.stops);
  return extended(toSummaryView(shipment, { isParty }), {
    pickUpAddress: pickUp.address,
    pickUpLat: pickUp.lat,
    pickUpLon: pickUp.lon,
    dropOffAddress: dropOff.address,
    dropOffLat: dropOff.lat,
    dropOffLon: dropOff.lon,
    stops: toStopViews(shipment, { isParty }),
    containerSize: shipment.containerSize,
    containerFreeUntil: shipment.containerFreeUntil && toIso(shipment.containerFreeUntil),
    borderPost: shipment.borderPost,
    border: toBorderView(shipment, { isParty }),
    cargoDescription: shipment.cargoDescription,
    cargoUnit: shipment.cargoUnit,
    quantity: shipment.quantity,
    weightKg: shipment.weightKg,
    incoterm: shipment.incoterm,
    otherRequirements: shipment.otherRequirements,
    ...(isParty && {
      pickUpContactName: pickUp.contactName,
      pickUpContactPhone: pickUp.contactPhone,
      dropOffContactName: dropOff.contactName,
      dropOffContactPhone: dropOff.contactPhone,
      containerNumber: shipment.containerNumber,
      containerSeal: shipment.containerSeal,
      reference: shipment.reference,
    }),
  });
}

export function toStepViews({ trip, stops }: Shipment): TakenStepView[] {
  return tripStepsIn(trip?.steps ?? [], stops).map(([step, { happenedAt, recordedAt }]) => ({
    step,
    happenedAt,
    recordedAt,
  }));
}

export function toPositionView({ position }: Shipment): PositionView | undefined {
  return position && { lat: position.lat, lon: position.lon, accuracyM: position.accuracyM, at: position.at };
}

export function toProgressView(
  truckCount: number,
  { coveredCount, openCount, cancelledCount, openShipmentId }: OrderTally,
): OrderProgressView {
  return {
    truckCount,
    coveredCount,
    openCount,
    cancelledCount,
    openShipmentId: openShipmentId?.toHexString(),
  };
}
