import type { DayOrInstant } from '../../../domain/core/calendar.js';
import type { Id } from '../../../platform/database/ids.js';
import { VersionInput } from '../../../platform/input/common-inputs.js';
import { DayOrInstantField, IdField } from '../../../platform/input/fields.js';
import { InputListField } from '../../../platform/input/list-field.js';
import { SameDayField } from '../../fleet/bookings/fleet.inputs.js';

export const MAX_ASSIGNMENTS = 100;

export class AssignInput extends VersionInput {
  @IdField() truckId!: Id;
  @IdField() driverId!: Id;

  @DayOrInstantField({
    optional: true,
    description: "The client's drop-off date by default. Only a call-off's may be later.",
  })
  deliveringTime?: DayOrInstant;

  @SameDayField() allowSameDay?: boolean;
}

export class AssignmentInput extends AssignInput {
  @IdField() shipmentId!: Id;
}

export class AssignSeveralInput {
  @InputListField(AssignmentInput, { max: MAX_ASSIGNMENTS })
  assignments!: AssignmentInput[];
}
