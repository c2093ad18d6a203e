import {
  EARNINGS_GROUPS,
  type EarningsGroup,
  ON_TIME_GROUPS,
  type OnTimeGroup,
  SPEND_GROUPS,
  type SpendGroup,
} from '../../../domain/billing/reports.js';
import { LIMITS } from '../../../domain/core/limits.js';
import type { SpreadsheetFormat } from '../../../platform/http/spreadsheet.js';
import { DaysQuery, FormatField } from '../../../platform/input/common-inputs.js';
import { ChoiceField, TextField } from '../../../platform/input/fields.js';

export class SpendQuery extends DaysQuery {
  @ChoiceField(SPEND_GROUPS, { optional: true, description: 'By month by default.' }) groupBy?: SpendGroup;
  @TextField({
    optional: true,
    maxLength: LIMITS.costCentreLength,
    description: 'Only what was filed under this.',
  })
  costCentre?: string;
}

export class EarningsQuery extends DaysQuery {
  @ChoiceField(EARNINGS_GROUPS, { optional: true, description: 'By month by default.' })
  groupBy?: EarningsGroup;
}

export class OnTimeQuery extends DaysQuery {
  @ChoiceField(ON_TIME_GROUPS, { optional: true, description: 'By carrier by default.' })
  groupBy?: OnTimeGroup;
}

export class SpendExportQuery extends SpendQuery {
  @FormatField() format?: SpreadsheetFormat;
}

export class EarningsExportQuery extends EarningsQuery {
  @FormatField() format?: SpreadsheetFormat;
}

export class OnTimeExportQuery extends OnTimeQuery {
  @FormatField() format?: SpreadsheetFormat;
}

export class DaysExportQuery extends DaysQuery {
  @FormatField() format?: SpreadsheetFormat;
}
