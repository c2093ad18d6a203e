import type { Day } from '../../domain/core/calendar.js';
import { LIMITS } from '../../domain/core/limits.js';
import { SPREADSHEET_FORMATS, type SpreadsheetFormat } from '../http/spreadsheet.js';
import { AmountField, ChoiceField, DayField, TextField, VersionField, WholeField } from './fields.js';

export class VersionInput {
  @VersionField()
  expectedVersion?: number;
}

export class OptionalReasonInput extends VersionInput {
  @TextField({
    optional: true,
    multiline: true,
    maxLength: LIMITS.reasonLength,
    description: 'Shown on the timeline.',
  })
  reason?: string;
}

export class ReasonInput {
  @TextField({ multiline: true, maxLength: LIMITS.reasonLength, description: 'Kept in the audit log.' })
  reason!: string;
}

export function AuditNoteField(): PropertyDecorator {
  return TextField({
    optional: true,
    multiline: true,
    maxLength: LIMITS.reasonLength,
    description: 'Kept in the audit log.',
  });
}

export function FreeHoursField(): PropertyDecorator {
  return WholeField({
    optional: true,
    min: 0,
    max: LIMITS.freeHours,
    description: 'Hours at each stop that cost nothing. 3 by default.',
  });
}

export function WaitingRateField(): PropertyDecorator {
  return AmountField({
    optional: true,
    min: 0,
    description: 'OMR without VAT for each hour at a stop beyond the free ones.',
  });
}

export class DaysQuery {
  @DayField({ optional: true, description: 'The first day.' }) from?: Day;
  @DayField({ optional: true, description: 'The last day.' }) to?: Day;
}

export function FormatField(): PropertyDecorator {
  return ChoiceField(SPREADSHEET_FORMATS, {
    optional: true,
    description: 'CSV by default.',
    example: 'xlsx',
  });
}

export class FormatQuery {
  @FormatField() format?: SpreadsheetFormat;
}
