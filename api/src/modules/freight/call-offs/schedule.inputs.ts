import type { Day } from '../../../domain/core/calendar.js';
import { readDay } from '../../../domain/core/input/dates.js';
import { LIMITS } from '../../../domain/core/limits.js';
import type { Id } from '../../../platform/database/ids.js';
import { PatchOf, Without } from '../../../platform/input/field.js';
import { FlagField, fromText, IdField, VersionField, WholeField } from '../../../platform/input/fields.js';
import { InputListField, ListField } from '../../../platform/input/list-field.js';
import { TimeField, WeekdaysField } from '../../../platform/input/week-fields.js';
import { CreateShipmentInput, NoPriceField, SiteInput } from '../shipments/shipment.inputs.js';
import type { ScheduledStop } from './schedule.schema.js';

export class ScheduledStopInput extends SiteInput implements ScheduledStop {
  @TimeField({ optional: true }) time?: string;

  @WholeField({
    optional: true,
    min: 0,
    max: LIMITS.tripDays,
    description: 'After the day of the first pickup. 0 by default.',
  })
  daysAfter?: number;
}

/** A schedule is for work inside Oman, and no two of its loads carry the same container. */
class LoadTemplateInput extends Without(CreateShipmentInput, [
  'pickUpDate',
  'dropOffDate',
  'stops',
  'containerNumber',
  'containerSeal',
  'containerFreeUntil',
  'borderPost',
]) {
  @InputListField(ScheduledStopInput, {
    optional: true,
    max: LIMITS.stops,
    description: 'From 2 to 12, in order, in place of the `pickUp…` and `dropOff…` fields and `tripDays`.',
  })
  stops?: ScheduledStopInput[];
}

class ScheduleInput extends LoadTemplateInput {
  @WeekdaysField()
  weekdays!: number[];

  @WholeField({ max: LIMITS.loadsPerScheduledDay, description: 'Loads on each of those days.' })
  count!: number;

  @ListField({
    readItem: fromText('invalid_date', readDay),
    item: String,
    max: LIMITS.skipDates,
    optional: true,
    description: 'Loads that are made already stay.',
  })
  skipDates?: Day[];

  @TimeField({ optional: true })
  pickUpTime?: string;

  @WholeField({
    optional: true,
    min: 0,
    max: LIMITS.tripDays,
    description: 'From the pickup to the drop-off date. 0 by default.',
  })
  tripDays?: number;

  @FlagField({ optional: true })
  isPaused?: boolean;
}

export class CreateScheduleInput extends ScheduleInput {
  @IdField() contractId!: Id;
  @IdField({
    optional: true,
    description:
      "Under a rate card. By default, the lane that the load is on. The lane's carriers share its loads.",
  })
  laneId?: Id;
  @NoPriceField() priceOffered?: never;
  @NoPriceField() bookNowPrice?: never;
}

export class UpdateScheduleInput extends PatchOf(ScheduleInput) {
  @NoPriceField() bookNowPrice?: never;
  @VersionField() expectedVersion?: number;
}
