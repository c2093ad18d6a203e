import type { Day } from '../../../domain/core/calendar.js';
import type { Id } from '../../../platform/database/ids.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { GulfPlaceField, TruckTypeField } from '../../../platform/input/catalogue-fields.js';
import { AmountField, DayField, IdField } from '../../../platform/input/fields.js';
import { RadiusField } from '../shipments/open-load.inputs.js';

export class AdvertiseTruckInput {
  @IdField() truckId!: Id;
  @GulfPlaceField({ description: 'Where it will stand empty.' }) place!: string;
  @DayField() firstDay!: Day;
  @DayField({ optional: true, description: 'The first day by default, and at most 30 days from today.' })
  lastDay?: Day;

  @GulfPlaceField({ optional: true, description: 'Where I would like it to go.' }) toward?: string;
  @AmountField({ optional: true, description: 'OMR without VAT. It binds nobody.' }) askingPrice?: number;
}

export class EmptyTrucksQuery extends PageQuery {
  @GulfPlaceField({ optional: true, description: 'Only trucks within the radius of it, the nearest first.' })
  near?: string;

  @RadiusField() radiusKm?: number;
  @DayField({ optional: true, description: 'Only trucks that are offered for this day.' }) day?: Day;
  @TruckTypeField({ optional: true, description: 'Only trucks with this body, and at least this payload.' })
  type?: string;
}

export class SendLoadInput {
  @IdField() advertId!: Id;
  @IdField({ description: 'One of my loads that is receiving offers.' }) shipmentId!: Id;
}
