import type { Id } from '../../../platform/database/ids.js';
import { AuditNoteField } from '../../../platform/input/common-inputs.js';
import { Without } from '../../../platform/input/field.js';
import { AmountField, IdField } from '../../../platform/input/fields.js';
import { ImportInput } from '../imports/import.inputs.js';

export class StatementInput extends Without(ImportInput, ['decimalMark', 'weightUnit']) {}

export class CreditLineInput {
  @IdField({ description: "The client's account." }) accountId!: Id;
  @AuditNoteField() reason?: string;
}

export class SettleCardsInput {
  @AmountField({
    optional: true,
    min: 0,
    description: 'OMR that the gateway kept of the payments that this line settles.',
  })
  fee?: number;
}
