import { INVOICE_TYPES, type InvoiceType } from '../../../domain/billing/billing.js';
import type { Day } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { type Side, SIDES } from '../../../domain/core/roles.js';
import type { Id } from '../../../platform/database/ids.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { type Cursor, CursorField, UpdatedSinceField } from '../../../platform/database/syncing.js';
import { Without } from '../../../platform/input/field.js';
import {
  AmountField,
  ChoiceField,
  DayField,
  IdField,
  TextField,
  WholeField,
} from '../../../platform/input/fields.js';

export class InvoicesQuery extends PageQuery {
  @ChoiceField(SIDES, { optional: true, description: 'One side of a hybrid account. By default, both.' })
  as?: Side;
  @ChoiceField(INVOICE_TYPES, { optional: true }) type?: InvoiceType;
  @IdField({ optional: true }) shipmentId?: Id;
  @TextField({
    optional: true,
    maxLength: LIMITS.referenceLength,
    description:
      "The client's reference, or the shipment's or the contract's number, whole and as it is written.",
  })
  reference?: string;

  @DayField({ optional: true, description: 'Issued on this day or later.' }) from?: Day;
  @DayField({ optional: true, description: 'Issued on this day or earlier.' }) to?: Day;
}

export class SyncedInvoicesQuery extends InvoicesQuery {
  @UpdatedSinceField() updatedSince?: Date;
  @CursorField() cursor?: Cursor;
}

export class ArchiveQuery extends Without(InvoicesQuery, ['page', 'limit']) {}

export class ArchiveFormatQuery extends ArchiveQuery {
  @ChoiceField(['pdf', 'xml'], {
    optional: true,
    description:
      'PDF by default. With `xml` the tax documents are e-invoices, and the list says what any of them lacks.',
  })
  documents?: 'pdf' | 'xml';
}

export class CreditNoteInput {
  @IdField({ description: 'A freight invoice. Its commission is credited in proportion.' }) invoiceId!: Id;
  @AmountField() amount!: number;
  @WholeField({
    optional: true,
    min: 0,
    description: "The invoice's line to credit, from 0. By default, each in its turn.",
  })
  lineIndex?: number;
  @TextField({ multiline: true, maxLength: LIMITS.reasonLength, description: 'Printed on the note.' })
  reason!: string;
}
