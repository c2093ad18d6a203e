import { Injectable } from '@nestjs/common';
import type { Day } from '../../../domain/core/calendar.js';
import { extended } from '../../../domain/core/extended.js';
import {
  SHIPMENT_STAGES,
  SHIPMENT_STATUSES,
  type ShipmentStage,
  type ShipmentStatus,
} from '../../../domain/freight/shipments.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Condition } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { Reader } from '../../../platform/database/reader.js';
import { GulfPlaceField, TruckTypeField } from '../../../platform/input/catalogue-fields.js';
import { ChoiceField, DayField, FlagField, IdField } from '../../../platform/input/fields.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import { byWholeNumber } from '../../freight/shipments/shipment-filters.js';
import {
  type Listed,
  matchingOwnWords,
  PARTY_FIELDS,
  SHIPMENT_SORTS,
  ShipmentListing,
} from '../../freight/shipments/shipment-listing.js';
import { AccountSearch } from './account-search.js';
import { NO_WORK_CERTIFICATE } from './exporter.js';
import { DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { ShipmentRow } from './rows.views.js';

export class ShipmentsFilter extends DatedFilter {
  @ChoiceField(SHIPMENT_STATUSES, { optional: true }) status?: ShipmentStatus;
  @ChoiceField(SHIPMENT_STAGES, { optional: true }) stage?: ShipmentStage;
  @IdField({ optional: true }) clientId?: Id;
  @IdField({ optional: true }) carrierId?: Id;
  @IdField({ optional: true }) contractId?: Id;
  @IdField({ optional: true }) orderId?: Id;
  @IdField({ optional: true }) truckId?: Id;
  @IdField({ optional: true }) driverId?: Id;
  @GulfPlaceField({ optional: true }) pickUpPlace?: string;
  @GulfPlaceField({ optional: true }) dropOffPlace?: string;
  @TruckTypeField({ optional: true }) truckType?: string;
  @DayField({ optional: true }) pickUpFrom?: Day;
  @DayField({ optional: true }) pickUpTo?: Day;
  @FlagField({ optional: true, description: 'On the market, with no pending offer.' }) hasNoOffers?: boolean;
  @FlagField({ optional: true, description: 'Has a Book now price.' }) hasBookNow?: boolean;
  @FlagField({ optional: true }) isLate?: boolean;
  @FlagField({ optional: true }) isCrossBorder?: boolean;
  @FlagField({ optional: true }) isContainer?: boolean;
  @FlagField({ optional: true, description: 'Waits for an admin, delivered or on its way.' })
  isDisputed?: boolean;
}

@Injectable()
export class ShipmentsResource implements Resource<Listed, ShipmentsFilter, ShipmentRow> {
  constructor(
    private readonly listing: ShipmentListing,
    private readonly search: AccountSearch,
  ) {}

  get reader(): Reader<Listed> {
    return this.listing.reader;
  }

  async conditions(filter: ShipmentsFilter): Promise<Condition<Listed>[]> {
    return [
      byWholeNumber(filter.q) ?? (await this.search.condition(filter.q, PARTY_FIELDS, matchingOwnWords)),
      ...this.listing.conditions(filter),
    ];
  }

  async rowsOf(admin: Actor, shipments: Listed[]): Promise<ShipmentRow[]> {
    const items = await this.listing.views(admin, shipments);
    return items.map((view) =>
      extended(withId(view), {
        clientName: displayNameOf(view.client),
        carrierName: view.carrier && displayNameOf(view.carrier),
      }),
    );
  }
}

export const SHIPMENT_ROUTES = routesOf(ShipmentsResource, {
  name: 'shipments',
  filter: ShipmentsFilter,
  row: ShipmentRow,
  sorts: SHIPMENT_SORTS,
  columns: [
    'number',
    'status',
    'stage',
    'clientName',
    'carrierName',
    { heading: 'contractNumber', of: (row) => row.callOff?.contractNumber },
    'reference',
    'pickUpPlace',
    'pickUpAddress',
    'pickUpDate',
    'dropOffPlace',
    'dropOffAddress',
    'dropOffDate',
    'distanceKm',
    'truckType',
    'cargoDescription',
    'cargoUnit',
    'quantity',
    'weightKg',
    'incoterm',
    'otherRequirements',
    'numberOffers',
    { amount: 'bookNowPrice' },
    { amount: 'agreedPrice' },
    { heading: 'chargedTotal', of: (row) => row.charged?.total, isAmount: true },
    { heading: 'commission', of: (row) => row.charged?.commission, isAmount: true },
    { heading: 'plateNumber', of: (row) => row.truck?.plateNumber },
    { heading: 'driverName', of: (row) => row.driver?.name },
    'deliveringTime',
    'receiverName',
    { file: 'proofFile' },
    NO_WORK_CERTIFICATE,
    'orderId',
    { heading: 'stops', of: (row) => row.stops.map(({ place }) => place).join(' ') },
    'containerNumber',
    'borderPost',
    { heading: 'customsNumber', of: (row) => row.border?.customsNumber },
  ],
});
