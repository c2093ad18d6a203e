import { APPROVAL_KINDS, type ApprovalKind } from '../../../domain/back-office/approvals.js';
import { accept, refuse } from '../../../domain/core/input/reading.js';
import type { Id } from '../../../platform/database/ids.js';
import { Field } from '../../../platform/input/field.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { isRecord } from '../../../platform/input/read-input.js';
import { ConfirmTopUpInput } from '../../billing/top-ups/top-up.inputs.js';
import { CreditLineInput } from '../../integrations/bank-statements/statement.inputs.js';
import { TermsInput } from '../../ledger/ledger.inputs.js';

export class RequestApprovalInput {
  @ChoiceField(APPROVAL_KINDS) kind!: ApprovalKind;

  @Field({
    optional: true,
    description:
      'The body of the call that was refused with `approval_required`. For a top-up, a statement line or a credit limit, with its `id`.',
    read: (sent) => (isRecord(sent) ? accept(sent) : refuse('malformed_request')),
    schema: { type: Object },
  })
  order?: Record<string, unknown>;
}

export class TopUpOrder extends ConfirmTopUpInput {
  @IdField() id!: Id;
}

export class StatementLineOrder extends CreditLineInput {
  @IdField() id!: Id;
}

export class TermsOrder extends TermsInput {
  @IdField() id!: Id;
}
