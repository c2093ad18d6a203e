import { Body, Controller, Delete, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Reads, Refuses, TakesBody } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { UpdateDriverInput } from '../../fleet/drivers/driver.inputs.js';
import { UpdateTruckInput } from '../../fleet/trucks/truck.inputs.js';
import { EditAccountInput, EditContractInput, EditShipmentInput } from './edit.inputs.js';
import { EditsService } from './edits.service.js';
import { AccountRow, ContractRow, DriverRow, ShipmentRow, TruckRow } from './rows.views.js';

/** The `update` and `delete` of ra-data-simple-rest. A status or an amount changes only by a named action. */
@ApiTags('Console')
@Controller('admin')
export class AdminEditsController {
  constructor(private readonly edits: EditsService) {}

  @Put('clients/:id')
  @Access('admin')
  @TakesBody()
  @Reads("Correct a client's details", AccountRow)
  @Refuses('not_allowed_now', 'account_changed', 'email_exist', 'phone_exist', 'phone_is_only_sign_in')
  editClient(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: EditAccountInput,
  ): Promise<AccountRow> {
    return this.edits.editAccount(admin, 'client', id, input);
  }

  @Put('partners/:id')
  @Access('admin')
  @TakesBody()
  @Reads("Correct a carrier's details", AccountRow)
  @Refuses('not_allowed_now', 'account_changed', 'email_exist', 'phone_exist', 'phone_is_only_sign_in')
  editPartner(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: EditAccountInput,
  ): Promise<AccountRow> {
    return this.edits.editAccount(admin, 'carrier', id, input);
  }

  @Put('trucks/:id')
  @Access('admin')
  @TakesBody()
  @Reads('Correct a truck', TruckRow)
  @Refuses('booked_for_trip', 'plate_exist', 'unknown_driver', 'driver_archived')
  editTruck(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: UpdateTruckInput,
  ): Promise<TruckRow> {
    return this.edits.editTruck(admin, id, input);
  }

  @Delete('trucks/:id')
  @Access('admin')
  @Reads('Archive a truck that is not booked', TruckRow)
  @Refuses('booked_for_trip')
  archiveTruck(@CurrentActor() admin: Actor, @IdParam() id: Id): Promise<TruckRow> {
    return this.edits.archiveTruck(admin, id);
  }

  @Put('drivers/:id')
  @Access('admin')
  @TakesBody()
  @Reads('Correct a driver', DriverRow)
  @Refuses('booked_for_trip', 'phone_exist')
  editDriver(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: UpdateDriverInput,
  ): Promise<DriverRow> {
    return this.edits.editDriver(admin, id, input);
  }

  @Delete('drivers/:id')
  @Access('admin')
  @Reads('Archive a driver that is not booked', DriverRow)
  @Refuses('booked_for_trip')
  archiveDriver(@CurrentActor() admin: Actor, @IdParam() id: Id): Promise<DriverRow> {
    return this.edits.archiveDriver(admin, id);
  }

  @Put('contracts/:id')
  @Access('admin')
  @TakesBody()
  @Reads('Correct a contract that has no offers', ContractRow)
  @Refuses('not_allowed_now', 'contract_closed', 'contract_has_offers', 'contract_changed')
  editContract(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: EditContractInput,
  ): Promise<ContractRow> {
    return this.edits.editContract(admin, id, input);
  }

  @Delete('contracts/:id')
  @Access('admin')
  @Reads('Delete a contract that has no offers', ContractRow)
  @Refuses('contract_has_offers', 'contract_closed', 'contract_changed')
  deleteContract(@CurrentActor() admin: Actor, @IdParam() id: Id): Promise<ContractRow> {
    return this.edits.deleteContract(admin, id);
  }

  @Put('shipments/:id')
  @Access('admin')
  @TakesBody()
  @Reads('Correct a load that has no pending offer, or the contacts of a trip', ShipmentRow)
  @Refuses(
    'shipment_not_editable',
    'shipment_changed',
    'pickup_in_past',
    'date_too_far',
    'drop_off_before_pickup',
    'trip_too_long',
    'load_too_heavy',
  )
  editShipment(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: EditShipmentInput,
  ): Promise<ShipmentRow> {
    return this.edits.editShipment(admin, id, input);
  }
}
