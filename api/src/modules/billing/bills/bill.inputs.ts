import { BILL_STATUSES, type BillStatus } from '../../../domain/billing/billing.js';
import type { Day } from '../../../domain/core/calendar.js';
import { type Side, SIDES } from '../../../domain/core/roles.js';
import type { Id } from '../../../platform/database/ids.js';
import { PageQuery } from '../../../platform/database/paging.js';
import type { SpreadsheetFormat } from '../../../platform/http/spreadsheet.js';
import { FormatField } from '../../../platform/input/common-inputs.js';
import { Without } from '../../../platform/input/field.js';
import { ChoiceField, DayField, FlagField, IdField } from '../../../platform/input/fields.js';

class AccountQuery extends PageQuery {
  @IdField({ optional: true, description: 'For admins: the account to read.' }) accountId?: Id;
}

export class BillsQuery extends AccountQuery {
  @ChoiceField(SIDES, { optional: true, description: 'One side of a hybrid account. By default, both.' })
  as?: Side;
  @ChoiceField(BILL_STATUSES, { optional: true }) status?: BillStatus;
  @FlagField({ optional: true }) paid?: boolean;
}

export class MovementsQuery extends AccountQuery {
  @ChoiceField(SIDES, {
    optional: true,
    description: "For a hybrid account or an admin. By default, the client's side.",
  })
  as?: Side;
  @DayField({ optional: true, description: 'On this day or later.' }) from?: Day;
  @DayField({ optional: true, description: 'On this day or earlier.' }) to?: Day;
}

export class MovementsExportQuery extends Without(MovementsQuery, ['page', 'limit']) {
  @FormatField()
  format?: SpreadsheetFormat;
}
