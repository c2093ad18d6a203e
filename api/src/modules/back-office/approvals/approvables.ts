import { Injectable, type Type } from '@nestjs/common';
import type { ApprovalKind } from '../../../domain/back-office/approvals.js';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { readInput } from '../../../platform/input/read-input.js';
import { CreditNotesService } from '../../billing/invoices/credit-notes.service.js';
import { CreditNoteInput } from '../../billing/invoices/invoice.inputs.js';
import { Invoice } from '../../billing/invoices/invoice.schema.js';
import { PayoutRunsService } from '../../billing/payouts/payout-runs.service.js';
import { PayoutRunInput } from '../../billing/payouts/payout.inputs.js';
import type { Payee } from '../../billing/payouts/payout.schema.js';
import { TopUp } from '../../billing/top-ups/top-up.schema.js';
import { TopUpsService } from '../../billing/top-ups/top-ups.service.js';
import { StatementLine } from '../../integrations/bank-statements/statement-line.schema.js';
import { StatementLinesService } from '../../integrations/bank-statements/statement-lines.service.js';
import { CorrectionsService } from '../../ledger/corrections.service.js';
import { CreditService } from '../../ledger/credit.service.js';
import { AdjustmentInput, ReceiptInput, RefundInput } from '../../ledger/ledger.inputs.js';
import { ReceiptsService } from '../../ledger/receipts.service.js';
import { StatementLineOrder, TopUpOrder, TermsOrder } from './approval.inputs.js';
import type { Approval } from './approval.schema.js';

type Shown = Pick<Approval, 'accountId' | 'amountBaisa' | 'reference' | 'payees'>;

/** The record that a command made. A payout run's has its payouts. */
export interface Made {
  _id: string;
  payouts?: Payee[];
}

interface Approvable {
  read: (sent: unknown) => Promise<Shown & Pick<Approval, 'order'>>;
  run: (admin: Actor, approval: Approval) => Promise<Made>;
}

function approvable<Order extends object>(
  input: Type<Order>,
  show: (order: Order) => Shown | Promise<Shown>,
  run: (admin: Actor, order: Order, approval: Approval) => Promise<Made>,
): Approvable {
  return {
    async read(sent) {
      const order = readInput(input, sent);
      const given = Object.entries(order).filter(([, value]) => value !== undefined);
      return { ...(await show(order)), order: Object.fromEntries(given) };
    },
    run: (admin, approval) => run({ ...admin, isApproving: true }, (approval.order ?? {}) as Order, approval),
  };
}

function asSent({ accountId, amount, bankReference }: Partial<ReceiptInput>): Shown {
  return { accountId, amountBaisa: amount, reference: bankReference };
}

/** Each kind of request is the very command that one admin would give alone, and is checked as that when it is approved. */
@Injectable()
export class Approvables {
  readonly of: Record<ApprovalKind, Approvable>;

  constructor(
    @InjectReader(Invoice) invoices: Reader<Invoice>,
    @InjectReader(TopUp) reports: Reader<TopUp>,
    @InjectReader(StatementLine) bankLines: Reader<StatementLine>,
    receipts: ReceiptsService,
    corrections: CorrectionsService,
    creditNotes: CreditNotesService,
    topUps: TopUpsService,
    lines: StatementLinesService,
    payoutRuns: PayoutRunsService,
    credit: CreditService,
  ) {
    this.of = {
      receipt: approvable(ReceiptInput, asSent, (admin, order) => receipts.record(admin, order)),
      refund: approvable(RefundInput, asSent, (admin, order) => corrections.refund(admin, order)),
      adjustment: approvable(AdjustmentInput, asSent, (admin, order) => corrections.adjust(admin, order)),
      payout_run: approvable(
        PayoutRunInput,
        async (order) => {
          const payees = await payoutRuns.payees(order);
          const amountBaisa = payees.reduce((sum, payee) => sum + payee.amountBaisa, 0);
          return { accountId: order.accountId, amountBaisa, payees };
        },
        (admin, { reason }, { _id: runId, payees = [] }) =>
          payoutRuns.prepareApproved(admin, { runId, reason }, payees),
      ),
      credit_limit: approvable(
        TermsOrder,
        ({ id, creditLimit }) => ({ accountId: id, amountBaisa: creditLimit }),
        (admin, order) => credit.setTerms(admin, order.id, order),
      ),
      credit_note: approvable(
        CreditNoteInput,
        async ({ invoiceId, amount }) => {
          const { clientId, number } = found(await invoices.one({ _id: invoiceId }));
          return { accountId: clientId, amountBaisa: amount, reference: number };
        },
        (admin, order) => creditNotes.issue(admin, order),
      ),
      top_up: approvable(
        TopUpOrder,
        async ({ id, amount, bankReference }) => {
          const report = found(await reports.one({ _id: id }));
          return {
            accountId: report.accountId,
            amountBaisa: amount ?? report.amountBaisa,
            reference: bankReference ?? report.bankReference,
          };
        },
        (admin, order) => topUps.confirm(admin, order.id, order),
      ),
      statement_line: approvable(
        StatementLineOrder,
        async ({ id, accountId }) => {
          const { amountBaisa, reference } = found(await bankLines.one({ _id: id }));
          return { accountId, amountBaisa, reference };
        },
        (admin, order) => lines.credit(admin, order.id, order),
      ),
    };
  }
}
