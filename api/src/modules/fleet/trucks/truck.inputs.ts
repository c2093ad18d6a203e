import type { Day } from '../../../domain/core/calendar.js';
import { TRUCK_PAPERS } from '../../../domain/fleet/fleet.js';
import type { Id } from '../../../platform/database/ids.js';
import { BY_AGE, SortField } from '../../../platform/database/sorting.js';
import { TruckTypeField } from '../../../platform/input/catalogue-fields.js';
import { PlateField } from '../../../platform/input/code-fields.js';
import { PatchOf, Without } from '../../../platform/input/field.js';
import { DayField, IdField, PhoneField } from '../../../platform/input/fields.js';
import { FileField, PictureField, type Upload } from '../../../platform/input/upload.js';
import { EXPIRY, FleetQuery } from '../bookings/fleet.inputs.js';

export class CreateTruckInput {
  @PlateField()
  plateNumber!: string;

  @TruckTypeField()
  truckType!: string;

  @IdField({ optional: true, description: 'One of my drivers in service, who is suggested with this truck.' })
  usualDriverId?: Id;

  @DayField(EXPIRY)
  registrationExpiry?: Day;

  @DayField(EXPIRY)
  insuranceExpiry?: Day;

  @DayField(EXPIRY)
  operatingCardExpiry?: Day;

  @PictureField(1280)
  picture?: Upload;

  @FileField({ optional: true })
  document?: Upload;

  @FileField({ optional: true })
  opalFile?: Upload;

  @FileField({ optional: true })
  standardFile?: Upload;
}

export class UpdateTruckInput extends PatchOf(CreateTruckInput) {}

/** A sheet knows a driver by the phone number, which no two in service share. */
export class ImportedTruckInput extends Without(CreateTruckInput, ['usualDriverId']) {
  @PhoneField({ optional: true })
  usualDriverPhone?: string;
}

export const TRUCK_SORTS = {
  ...BY_AGE,
  ...Object.fromEntries(['plateNumber', 'truckType', ...TRUCK_PAPERS].map((field) => [field, [field]])),
};

export class TrucksQuery extends FleetQuery {
  @SortField(TRUCK_SORTS) sort?: string;
}
