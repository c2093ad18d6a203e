import type { DayOrInstant } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { PROPOSAL_KINDS, type ProposalKind } from '../../../domain/freight/proposals.js';
import {
  DEDUCTION_TYPES,
  type DeductionType,
  EXTRA_TYPES,
  type ExtraType,
} from '../../../domain/ledger/charge-lines.js';
import type { Id } from '../../../platform/database/ids.js';
import { OptionalReasonInput, ReasonInput } from '../../../platform/input/common-inputs.js';
import {
  AmountField,
  ChoiceField,
  DayOrInstantField,
  IdField,
  MeasureField,
  TextField,
  VersionField,
  WholeField,
} from '../../../platform/input/fields.js';
import { InputListField } from '../../../platform/input/list-field.js';
import { FilesField, type Upload } from '../../../platform/input/upload.js';
import { SameDayField } from '../../fleet/bookings/fleet.inputs.js';
import { StopInput } from '../shipments/shipment.inputs.js';

const OF_A_CHANGE = { optional: true, description: 'For a change.' };

export class ProposeInput {
  @IdField() shipmentId!: Id;
  @ChoiceField(PROPOSAL_KINDS) kind!: ProposalKind;
  @TextField({ multiline: true, maxLength: LIMITS.reasonLength, description: 'The other party reads it.' })
  reason!: string;
  @FilesField({ description: 'The evidence.' }) photos?: Upload[];

  @DayOrInstantField(OF_A_CHANGE) pickUpDate?: DayOrInstant;
  @DayOrInstantField(OF_A_CHANGE) dropOffDate?: DayOrInstant;
  @DayOrInstantField({
    optional: true,
    description: "For a change: the carrier's promise. It follows a new drop-off date by default.",
  })
  deliveringTime?: DayOrInstant;
  @InputListField(StopInput, {
    optional: true,
    max: LIMITS.stops,
    description: 'For a change: the whole route.',
  })
  stops?: StopInput[];
  @MeasureField({ ...OF_A_CHANGE, max: LIMITS.weightKg }) weightKg?: number;
  @AmountField({ optional: true, description: 'For a change: the new price, in OMR without VAT.' })
  price?: number;
  @SameDayField() allowSameDay?: boolean;

  @AmountField({ optional: true, description: 'Required for an extra or a deduction: OMR without VAT.' })
  amount?: number;
  @ChoiceField([...EXTRA_TYPES, ...DEDUCTION_TYPES], {
    optional: true,
    description:
      'The first five are for an extra, which is `other` by default, and the rest for a deduction.',
  })
  type?: ExtraType | DeductionType;
  @TextField({
    optional: true,
    maxLength: LIMITS.titleLength,
    description: 'Of an `other` extra, for the invoice. The beginning of the reason by default.',
  })
  name?: string;
  @WholeField({
    optional: true,
    min: 0,
    description: 'For waiting: the stop, from 0. Without it, the claim is for the whole trip.',
  })
  stopIndex?: number;
  @VersionField("The shipment's version that the caller read.") expectedVersion?: number;
}

export class AcceptProposalInput extends OptionalReasonInput {
  @SameDayField() allowSameDay?: boolean;
}

export class DecideInput extends ReasonInput {
  @AmountField({ min: 0, description: 'OMR without VAT to be paid, from 0 to what was claimed.' })
  amount!: number;
  @VersionField() expectedVersion?: number;
}
