import type { DayOrInstant } from '../../../domain/core/calendar.js';
import type { Id } from '../../../platform/database/ids.js';
import { ReasonInput, VersionInput } from '../../../platform/input/common-inputs.js';
import { DayOrInstantField, IdField, VersionField } from '../../../platform/input/fields.js';
import { InputListField } from '../../../platform/input/list-field.js';
import { NoPriceField } from '../shipments/shipment.inputs.js';
import { AssignInput, MAX_ASSIGNMENTS } from '../trips/assignment.inputs.js';

export class ConfirmCallOffInput extends AssignInput {
  @NoPriceField() priceOffered?: never;
}

export class ConfirmationInput extends ConfirmCallOffInput {
  @IdField() shipmentId!: Id;
}

export class ConfirmCallOffsInput {
  @InputListField(ConfirmationInput, { max: MAX_ASSIGNMENTS })
  confirmations!: ConfirmationInput[];
}

export class PostToMarketInput extends VersionInput {
  @DayOrInstantField({ optional: true, description: 'As before by default. Required once that has passed.' })
  pickUpDate?: DayOrInstant;
  @DayOrInstantField({ optional: true, description: 'By default, as many days after the pickup as before.' })
  dropOffDate?: DayOrInstant;
}

export class QuoteQuery {
  @DayOrInstantField() pickUpDate!: DayOrInstant;
  @IdField({
    optional: true,
    description: 'Required under a rate card. The quote is of the carrier whose turn it is.',
  })
  laneId?: Id;
}

export class EndContractInput extends ReasonInput {
  @VersionField() expectedVersion?: number;
}
