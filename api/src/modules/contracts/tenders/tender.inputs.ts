import { TENDER_STATUSES, type TenderStatus } from '../../../domain/contracts/tenders.js';
import type { Day, DayOrInstant } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { type Side, SIDES } from '../../../domain/core/roles.js';
import type { Id } from '../../../platform/database/ids.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { PlaceField, TruckTypeField } from '../../../platform/input/catalogue-fields.js';
import {
  FreeHoursField,
  OptionalReasonInput,
  VersionInput,
  WaitingRateField,
} from '../../../platform/input/common-inputs.js';
import { type FieldOptions, PatchOf } from '../../../platform/input/field.js';
import {
  AmountField,
  ChoiceField,
  DayField,
  DayOrInstantField,
  FlagField,
  IdField,
  PercentField,
  readId,
  SearchField,
  TextField,
  VersionField,
  WholeField,
} from '../../../platform/input/fields.js';
import { InputListField, ListField } from '../../../platform/input/list-field.js';
import {
  AudienceField,
  type ChosenAudience,
  OpensToMarketField,
} from '../../core/network/audience.inputs.js';

export class LaneInput {
  @PlaceField({ example: 'sohar' }) origin!: string;
  @PlaceField({ example: 'nizwa' }) destination!: string;
  @TruckTypeField() truckType!: string;
  @WholeField({ max: LIMITS.loadsPerLane }) loadsPerMonth!: number;

  @AmountField({ optional: true, description: 'OMR without VAT for one load. No carrier sees it.' })
  targetPrice?: number;

  @TextField({
    optional: true,
    maxLength: LIMITS.titleLength,
    description: 'For bidders, such as the cargo.',
  })
  note?: string;
}

function ClosesAtField(): PropertyDecorator {
  return DayOrInstantField({
    description: 'An instant with its offset, or a day, which it closes at the end of.',
  });
}

export class TenderInput {
  @TextField({ maxLength: LIMITS.titleLength }) title!: string;
  @TextField({ optional: true, multiline: true, maxLength: LIMITS.notesLength }) notes?: string;
  @ClosesAtField() closesAt!: DayOrInstant;
  @DayField({ description: 'The first day of its contracts.' }) startDate!: Day;
  @WholeField({ max: LIMITS.contractMonths, description: 'Months.' }) contractDuration!: number;
  @FreeHoursField() freeHours?: number;
  @WaitingRateField() waitingRate?: number;
  @AudienceField() audience?: ChosenAudience;
  @OpensToMarketField() opensToMarketAt?: Date;
  @InputListField(LaneInput, { max: LIMITS.lanesPerTender }) lanes!: LaneInput[];
}

export class CreateTenderInput extends TenderInput {
  @FlagField({ optional: true, description: 'Keeps it to myself until I publish it.', example: false })
  isDraft?: boolean;
}

export class UpdateTenderInput extends PatchOf(TenderInput) {
  @VersionField() expectedVersion?: number;
}

export class LaneBidInput {
  @IdField() laneId!: Id;
  @AmountField({ description: 'OMR without VAT for one load.' }) price!: number;
  @WholeField({ max: LIMITS.loadsPerLane }) maxLoadsPerMonth!: number;
}

export class BidInput extends VersionInput {
  @InputListField(LaneBidInput, {
    max: LIMITS.lanesPerTender,
    description: 'My whole bid. It takes the place of my earlier one.',
  })
  bids!: LaneBidInput[];
}

function CarriersField(options: FieldOptions = {}): PropertyDecorator {
  return ListField({ ...options, item: String, readItem: readId, max: LIMITS.carriersPerAward });
}

export class SecondRoundInput extends OptionalReasonInput {
  @CarriersField({ description: 'The short list, from among the bidders.' }) carrierIds!: Id[];
  @ClosesAtField() closesAt!: DayOrInstant;
}

export class SuggestionQuery {
  @PercentField({
    optional: true,
    min: 1,
    description: "The most that one carrier gets of all the tender's loads, in percent.",
  })
  maxSharePercent?: number;

  @PercentField({
    optional: true,
    min: 1,
    description: 'The most that one carrier gets of any one lane, in percent.',
  })
  maxLaneSharePercent?: number;

  @CarriersField({ optional: true, description: 'Carriers to leave out.' }) without?: Id[];

  @WholeField({
    optional: true,
    min: 0,
    max: LIMITS.carriersPerAward,
    description: 'On each lane. By default, all the other bidders.',
  })
  maxBackups?: number;
}

export class PrimaryInput {
  @IdField() carrierId!: Id;
  @WholeField({ max: LIMITS.loadsPerLane }) loadsPerMonth!: number;
}

export class LaneAwardInput {
  @IdField() laneId!: Id;
  @InputListField(PrimaryInput, { optional: true, max: LIMITS.carriersPerAward }) primaries?: PrimaryInput[];
  @CarriersField({ optional: true, description: 'In the order in which they are asked.' }) backups?: Id[];
}

export class TenderAwardInput extends VersionInput {
  @InputListField(LaneAwardInput, {
    max: LIMITS.lanesPerTender,
    description: 'A lane that is left out is not awarded.',
  })
  lanes!: LaneAwardInput[];

  @FlagField({ optional: true, description: 'Post a load for offers when no carrier of its lane takes it.' })
  fallsToMarket?: boolean;
}

export class TendersQuery extends PageQuery {
  @SearchField('the number, title or places') q?: string;
}

export class MyTendersQuery extends TendersQuery {
  @ChoiceField(SIDES, { optional: true, description: 'One side of a hybrid account. By default, both.' })
  as?: Side;
  @ChoiceField(TENDER_STATUSES, { optional: true, description: 'For those that I posted.' })
  status?: TenderStatus;
}
