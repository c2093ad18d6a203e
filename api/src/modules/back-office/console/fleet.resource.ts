import { Injectable } from '@nestjs/common';
import type { Day } from '../../../domain/core/calendar.js';
import { DRIVER_PAPERS, type Paper, TRUCK_PAPERS } from '../../../domain/fleet/fleet.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { byWordsOrPhone, type Condition, definedOnly, whether } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { TruckTypeField } from '../../../platform/input/catalogue-fields.js';
import { FlagField, IdField } from '../../../platform/input/fields.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { expiringSoon } from '../../fleet/bookings/roster.js';
import { Driver } from '../../fleet/drivers/driver.schema.js';
import { DriversService } from '../../fleet/drivers/drivers.service.js';
import { Truck } from '../../fleet/trucks/truck.schema.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { AccountSearch } from './account-search.js';
import { NO_WORK_CERTIFICATE } from './exporter.js';
import { asStored, DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { DriverRow, TruckRow } from './rows.views.js';

export class FleetFilter extends DatedFilter {
  @IdField({ optional: true }) carrierId?: Id;
  @FlagField({ optional: true }) isArchived?: boolean;
  @FlagField({ optional: true, description: 'Has papers that have expired or will within 30 days.' })
  hasWarnings?: boolean;
}

export class TrucksFilter extends FleetFilter {
  @TruckTypeField({ optional: true }) truckType?: string;
}

async function fleetConditions<Member>(
  search: AccountSearch,
  filter: FleetFilter,
  papers: readonly Paper[],
  today: Day,
): Promise<Condition<Member>[]> {
  const { q, carrierId, isArchived, hasWarnings } = filter;
  return [
    await search.condition<Member>(q, ['carrierId'], (query) => [byWordsOrPhone(query)]),
    definedOnly({ carrierId, isArchived }),
    whether<Member>(hasWarnings, { $or: expiringSoon(papers, today) }),
  ];
}

@Injectable()
export class TrucksResource implements Resource<Truck, TrucksFilter, TruckRow> {
  constructor(
    @InjectReader(Truck) readonly reader: Reader<Truck>,
    private readonly trucks: TrucksService,
    private readonly users: UsersService,
    private readonly search: AccountSearch,
    private readonly clock: Clock,
  ) {}

  async conditions(filter: TrucksFilter): Promise<Condition<Truck>[]> {
    const common = await fleetConditions<Truck>(this.search, filter, TRUCK_PAPERS, this.clock.today());
    return [...common, definedOnly({ truckType: filter.truckType })];
  }

  async rowsOf(_admin: Actor, trucks: Truck[]): Promise<TruckRow[]> {
    const parties = await this.users.parties(trucks.map(({ carrierId }) => carrierId));
    return trucks.map((truck) => ({
      ...withId(this.trucks.toView(truck)),
      carrierName: parties.name(truck.carrierId),
    }));
  }
}

@Injectable()
export class DriversResource implements Resource<Driver, FleetFilter, DriverRow> {
  constructor(
    @InjectReader(Driver) readonly reader: Reader<Driver>,
    private readonly drivers: DriversService,
    private readonly users: UsersService,
    private readonly search: AccountSearch,
    private readonly clock: Clock,
  ) {}

  conditions(filter: FleetFilter): Promise<Condition<Driver>[]> {
    return fleetConditions<Driver>(this.search, filter, DRIVER_PAPERS, this.clock.today());
  }

  async rowsOf(_admin: Actor, drivers: Driver[]): Promise<DriverRow[]> {
    const parties = await this.users.parties(drivers.map(({ carrierId }) => carrierId));
    return drivers.map((driver) => ({
      ...withId(this.drivers.toView(driver)),
      name: displayNameOf(driver),
      carrierName: parties.name(driver.carrierId),
    }));
  }
}

export const FLEET_ROUTES = [
  routesOf(TrucksResource, {
    name: 'trucks',
    filter: TrucksFilter,
    row: TruckRow,
    sorts: asStored('plateNumber', 'truckType', 'isArchived', ...TRUCK_PAPERS),
    columns: [
      'plateNumber',
      'truckType',
      'carrierName',
      ...TRUCK_PAPERS,
      'isArchived',
      { file: 'picture' },
      { file: 'document' },
      { file: 'opalFile' },
      { file: 'standardFile' },
      NO_WORK_CERTIFICATE,
    ],
  }),
  routesOf(DriversResource, {
    name: 'drivers',
    filter: FleetFilter,
    row: DriverRow,
    sorts: {
      name: 'firstName',
      ...asStored('firstName', 'lastName', 'phoneNumber', 'isArchived', ...DRIVER_PAPERS),
    },
    columns: [
      'firstName',
      'lastName',
      'phoneNumber',
      'carrierName',
      'lang',
      ...DRIVER_PAPERS,
      'isArchived',
      { file: 'picture' },
      { file: 'document' },
      { file: 'workCertificate' },
      { file: 'workCertificate', heading: 'work_certificate' },
      'pageLang',
    ],
  }),
];
