import type { DayOrInstant } from '../../../domain/core/calendar.js';
import type { ForeignCountry } from '../../../domain/core/catalogues/countries.js';
import type { Load } from '../../../domain/fleet/fleet.js';
import { countriesAbroadOf } from '../../../domain/freight/borders.js';
import type { Lane } from '../../../domain/freight/return-loads.js';
import type { ShipmentStage } from '../../../domain/freight/shipments.js';
import { destinationOf } from '../../../domain/freight/stops.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Addressed } from '../../core/network/network.schema.js';
import { isInDispute } from './shipment-situation.js';
import { missingPapersOf } from './shipment-warnings.js';
import { carrierIdOf, deliveryOf, orderIdOf, type Shipment, wasOnTime } from './shipment.schema.js';

/** What other subjects know of a shipment. It stays as it is when the stored shape changes. */
export interface ShipmentOutline extends Lane, Load, Addressed {
  _id: Id;
  orderId: Id;
  number: string;
  /** Where the goods end up. `dropOffPlace` may be where their empty container goes. */
  destinationPlace: string;
  version: number;
  stage: ShipmentStage;
  isInDispute: boolean;
  reference?: string;
  /** The carrier that has the trip, or that the load was called off from. */
  carrierId?: Id;
  pendingBidderIds: Id[];
  pickUpDate: DayOrInstant;
  /** The delivery that the carrier promised. */
  delivering?: DayOrInstant;
  wasOnTime: boolean;
  proofFile?: string;
  /** Besides Oman. */
  countries: ForeignCountry[];
  customsNumber?: string;
  lacksPapers: boolean;
  containerFreeUntil?: DayOrInstant;
  /** When it was delivered or cancelled, by the server's clock. */
  endedAt?: Date;
  callOff?: { contractId: Id; contractNumber: string; carrierId: Id; slot?: string };
}

export function outlineOf(shipment: Shipment): ShipmentOutline {
  const { trip } = shipment;
  const delivery = deliveryOf(shipment);
  return {
    ...shipment,
    destinationPlace: destinationOf(shipment.stops).place,
    isInDispute: isInDispute(shipment),
    carrierId: carrierIdOf(shipment),
    delivering: trip?.delivering,
    wasOnTime: wasOnTime(shipment),
    proofFile: delivery?.proofFile,
    orderId: orderIdOf(shipment),
    countries: countriesAbroadOf(shipment.stops),
    lacksPapers: missingPapersOf(shipment).length > 0,
  };
}
