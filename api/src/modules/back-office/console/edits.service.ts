import { Injectable } from '@nestjs/common';
import type { Side } from '../../../domain/core/roles.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { AccountEditing } from '../../accounts/profile/account-editing.js';
import { ContractsService } from '../../contracts/contracts/contracts.service.js';
import { UpdateDriverInput } from '../../fleet/drivers/driver.inputs.js';
import { DriversService } from '../../fleet/drivers/drivers.service.js';
import { UpdateTruckInput } from '../../fleet/trucks/truck.inputs.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { ShipmentEditing } from '../../freight/shipments/shipment-editing.js';
import { ClientsResource, PartnersResource } from './accounts.resource.js';
import { ContractsResource } from './contracts.resource.js';
import { EditAccountInput, EditContractInput, EditShipmentInput } from './edit.inputs.js';
import { DriversResource, TrucksResource } from './fleet.resource.js';
import { rowOf } from './resource.js';
import { AccountRow, ContractRow, DriverRow, ShipmentRow, TruckRow } from './rows.views.js';
import { ShipmentsResource } from './shipments.resource.js';

/** The console's edits. Each is its owner's own command, answered as the console's row. */
@Injectable()
export class EditsService {
  constructor(
    private readonly accounts: AccountEditing,
    private readonly trucks: TrucksService,
    private readonly drivers: DriversService,
    private readonly contracts: ContractsService,
    private readonly shipments: ShipmentEditing,
    private readonly clientRows: ClientsResource,
    private readonly partnerRows: PartnersResource,
    private readonly truckRows: TrucksResource,
    private readonly driverRows: DriversResource,
    private readonly contractRows: ContractsResource,
    private readonly shipmentRows: ShipmentsResource,
    private readonly transactions: Transactions,
  ) {}

  async editAccount(
    admin: Actor,
    side: Side,
    id: Id,
    { etag, ...details }: EditAccountInput,
  ): Promise<AccountRow> {
    const rows = side === 'client' ? this.clientRows : this.partnerRows;
    await rowOf(admin, rows, id);
    await this.accounts.editAsAdmin(admin, id, details, etag);
    return rowOf(admin, rows, id);
  }

  async editTruck(admin: Actor, id: Id, input: UpdateTruckInput): Promise<TruckRow> {
    await this.trucks.update(admin, id, input);
    return rowOf(admin, this.truckRows, id);
  }

  async archiveTruck(admin: Actor, id: Id): Promise<TruckRow> {
    await this.trucks.setArchived(admin, id, true);
    return rowOf(admin, this.truckRows, id);
  }

  async editDriver(admin: Actor, id: Id, input: UpdateDriverInput): Promise<DriverRow> {
    await this.drivers.update(admin, id, input);
    return rowOf(admin, this.driverRows, id);
  }

  async archiveDriver(admin: Actor, id: Id): Promise<DriverRow> {
    await this.drivers.setArchived(admin, id, true);
    return rowOf(admin, this.driverRows, id);
  }

  async editContract(admin: Actor, id: Id, { version, ...terms }: EditContractInput): Promise<ContractRow> {
    await this.contracts.update(admin, id, { ...terms, expectedVersion: version });
    return rowOf(admin, this.contractRows, id);
  }

  deleteContract(admin: Actor, id: Id): Promise<ContractRow> {
    return this.transactions.run(async () => {
      const row = await rowOf(admin, this.contractRows, id);
      await this.contracts.delete(admin, id, {});
      return row;
    });
  }

  async editShipment(
    admin: Actor,
    id: Id,
    { version, distanceKm, ...load }: EditShipmentInput,
  ): Promise<ShipmentRow> {
    const before = await rowOf(admin, this.shipmentRows, id);
    // An estimate that merely comes back with its row is no correction.
    const corrected = distanceKm !== undefined && distanceKm !== before.distanceKm && { distanceKm };
    await this.shipments.update(admin, id, { ...load, ...corrected, expectedVersion: version });
    return rowOf(admin, this.shipmentRows, id);
  }
}
