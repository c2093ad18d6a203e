import { LIMITS } from '../../../domain/core/limits.js';
import { BORDER_PAPERS, type BorderPaper } from '../../../domain/freight/borders.js';
import { INCIDENT_KINDS, type IncidentKind } from '../../../domain/freight/incidents.js';
import { type Milestone, MILESTONES } from '../../../domain/freight/shipments.js';
import {
  BORDER_STEPS,
  type BorderStep,
  STOP_STEPS,
  type StopStep,
} from '../../../domain/freight/trip-steps.js';
import { DEDUCTION_TYPES, type DeductionType } from '../../../domain/ledger/charge-lines.js';
import type { Id } from '../../../platform/database/ids.js';
import { GulfPlaceField } from '../../../platform/input/catalogue-fields.js';
import { DegreesField } from '../../../platform/input/code-fields.js';
import { OptionalReasonInput, ReasonInput, VersionInput } from '../../../platform/input/common-inputs.js';
import { PatchOf } from '../../../platform/input/field.js';
import {
  AmountField,
  ChoiceField,
  IdField,
  InstantField,
  TextField,
  VersionField,
  WholeField,
} from '../../../platform/input/fields.js';
import { ChoiceListField } from '../../../platform/input/list-field.js';
import { FileField, FilesField, Upload } from '../../../platform/input/upload.js';
import { SameDayField } from '../../fleet/bookings/fleet.inputs.js';

export class StepInput extends VersionInput {
  @InstantField({
    optional: true,
    description:
      'When it happened, if earlier than now. It is shown and decides no money. An impossible time is replaced by the nearest possible one.',
  })
  happenedAt?: Date;
}

export class ProgressInput extends StepInput {
  @ChoiceField(MILESTONES) milestone!: Milestone;
}

class HandoverInput extends StepInput {
  @WholeField({ optional: true, min: 0, max: LIMITS.quantity, description: "In the load's unit." })
  receivedQuantity?: number;
  @WholeField({ optional: true, min: 0, max: LIMITS.quantity, description: 'Of those received.' })
  damagedQuantity?: number;
  @TextField({
    optional: true,
    multiline: true,
    maxLength: LIMITS.reasonLength,
    description: 'Required when a stop has failed.',
  })
  remark?: string;
  @FilesField({ imagesOnly: true, isEssential: true, description: 'Of the goods.' }) photos?: Upload[];
}

export class DeliverInput extends HandoverInput {
  @TextField({ maxLength: LIMITS.nameLength }) receiverName!: string;
  @FileField({ description: 'A photo or scan of the signed note, or a drawn signature.', isEssential: true })
  proofFile!: Upload;
}

export class StopStepInput extends HandoverInput {
  @WholeField({ min: 0, description: 'Of the stop, from 0.' }) index!: number;
  @ChoiceField(STOP_STEPS) step!: StopStep;

  @TextField({
    optional: true,
    maxLength: LIMITS.nameLength,
    description: 'Required when a drop-off is done.',
  })
  receiverName?: string;

  @FileField({ optional: true, description: 'Required when a drop-off is done.', isEssential: true })
  proofFile?: Upload;
  @GulfPlaceField({
    optional: true,
    description: 'Of the stop that is meant, which finds it if the stops have been changed meanwhile.',
  })
  place?: string;
}

export class IncidentInput extends StepInput {
  @ChoiceField(INCIDENT_KINDS) kind!: IncidentKind;
  @TextField({ optional: true, multiline: true, maxLength: LIMITS.reasonLength }) remark?: string;
  @InstantField({ optional: true, description: 'Of the delivery. It changes no promise.' })
  newEstimate?: Date;
  @FilesField({ imagesOnly: true, isEssential: true }) photos?: Upload[];
  @TextField({
    optional: true,
    maxLength: LIMITS.codeLength,
    description: "Of the sender's making. A report with a key that the trip has changes nothing.",
  })
  key?: string;
}

export class DisputeInput extends OptionalReasonInput {
  @AmountField({
    optional: true,
    description:
      'OMR without VAT to take off. After the delivery it is also a deduction, which the carrier can accept.',
  })
  amount?: number;
  @ChoiceField(DEDUCTION_TYPES, { optional: true }) type?: DeductionType;
  @FilesField({}) photos?: Upload[];
}

function CustomsNumberField(): PropertyDecorator {
  return TextField({
    optional: true,
    maxLength: LIMITS.codeLength,
    isCode: true,
    description: 'Of the customs declaration. The invoice cites it.',
  });
}

export class BorderStepInput extends StepInput {
  @ChoiceField(BORDER_STEPS) step!: BorderStep;
  @CustomsNumberField() customsNumber?: string;
}

class Papers {
  @ChoiceListField(BORDER_PAPERS, { optional: true, description: 'All that are ready.' })
  readyPapers?: BorderPaper[];
  @CustomsNumberField() customsNumber?: string;
}

export class PapersInput extends PatchOf(Papers) {
  @VersionField() expectedVersion?: number;
}

export class PositionInput {
  @DegreesField({ min: -90, max: 90, outside: 'invalid_number' }) lat!: number;
  @DegreesField({ min: -180, max: 180, outside: 'invalid_number' }) lon!: number;
  @WholeField({ optional: true, min: 0, description: 'Whole metres.' }) accuracyM?: number;
  @InstantField({ optional: true, description: 'When the phone was there. Now by default.' }) at?: Date;
}

export class SwapInput extends VersionInput {
  @IdField({ optional: true, description: 'The present one by default.' }) truckId?: Id;
  @IdField({ optional: true, description: 'The present one by default.' }) driverId?: Id;
  @SameDayField() allowSameDay?: boolean;
}

export class CancelInput extends OptionalReasonInput {
  @AmountField({
    optional: true,
    min: 0,
    description: 'The fee with VAT that was shown. A higher one is refused as fee_changed.',
  })
  expectedFee?: number;

  @AmountField({
    optional: true,
    min: 0,
    description:
      'For admins: OMR without VAT to charge in place of the fee. Required once the truck is loaded.',
  })
  amount?: number;
}

export class ResolveDisputeInput extends ReasonInput {
  @AmountField({ min: 0, description: 'OMR without VAT to charge, from 0 to the agreed price.' })
  amount!: number;
  @VersionField() expectedVersion?: number;
}

export class ResumeTripInput extends ReasonInput {
  @VersionField() expectedVersion?: number;
}
