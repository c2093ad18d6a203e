import type { Day } from '../../../domain/core/calendar.js';
import type { SpreadsheetFormat } from '../../../platform/http/spreadsheet.js';
import { DaysQuery, FormatField } from '../../../platform/input/common-inputs.js';
import { DayField } from '../../../platform/input/fields.js';

export class TrialBalanceQuery {
  @DayField({ optional: true, description: 'Through the end of this day. Today by default.' }) date?: Day;
}

export class JournalQuery extends DaysQuery {
  @FormatField()
  format?: SpreadsheetFormat;
}
