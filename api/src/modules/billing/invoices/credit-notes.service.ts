import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { found, Refusal } from '../../../domain/errors.js';
import { creditLineOf, linesIn, spreadCredit, sumOfLines } from '../../../domain/ledger/charge-lines.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind } from '../../../platform/jobs/job.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { LedgerQueries } from '../../ledger/ledger-queries.js';
import { LedgerService, OnOvercharge, type Overcharge, postingsOf } from '../../ledger/ledger.service.js';
import { SecondAdmin } from '../../ledger/second-admin.js';
import { InvoiceIssuer } from './invoice-issuer.js';
import type { CreditNoteInput } from './invoice.inputs.js';
import { toInvoiceView } from './invoice.mapper.js';
import { creditedOn, Invoice, lineKindOf } from './invoice.schema.js';
import type { InvoiceView } from './invoice.views.js';

/** Only the outbox of release 0.1.0 holds this job. */
const CREDIT_CHARGE: JobKind<Overcharge> = { queue: 'documents', name: 'credit-charge' };

@Injectable()
export class CreditNotesService {
  constructor(
    @InjectModel(Invoice.name) private readonly invoices: Model<Invoice>,
    private readonly issuer: InvoiceIssuer,
    private readonly ledger: LedgerService,
    private readonly entries: LedgerQueries,
    private readonly secondAdmin: SecondAdmin,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
  ) {}

  @OnOvercharge()
  @OnJob(CREDIT_CHARGE)
  async creditCharge({ chargeKey, priceBaisa, cause }: Overcharge): Promise<void> {
    await this.transactions.run(async () => {
      const [key, charge] = [`credit-note:${chargeKey}:${cause}`, await this.entries.byKey(chargeKey)];
      if (!charge || (await this.entries.byKey(key))) return;
      const invoice = found((await this.issuer.issueFor(charge)).find(({ type }) => type === 'freight'));
      const amount = Math.min(priceBaisa, invoice.taxableBaisa - (invoice.creditedBaisa ?? 0));
      if (amount > 0) await this.issue('system', { invoiceId: invoice._id, amount, reason: cause }, key);
    });
  }

  /** Takes back part of a charge at the rates it was made under, and answers the freight credit note. */
  issue(
    admin: Actor | 'system',
    { invoiceId, amount, reason, lineIndex }: CreditNoteInput,
    key?: string,
  ): Promise<InvoiceView> {
    return this.transactions.run(async () => {
      const invoice = found(await this.invoices.findById(invoiceId).lean());
      if (invoice.type !== 'freight' || invoice.citesId)
        throw Refusal.at('invoiceId', 'not_a_freight_invoice');
      const { creditedBaisa = 0, supply } = invoice;
      const corrected = await this.entries.entry(invoice.entryId);
      const original = found(corrected.charge);
      const charged = linesIn(original, lineKindOf(supply.kind));
      if (lineIndex !== undefined && !charged[lineIndex]) throw Refusal.at('lineIndex', 'number_too_large');
      const left = charged.map(({ priceBaisa }, index) => priceBaisa - creditedOn(invoice, index));
      const parts = spreadCredit(amount, left, lineIndex);
      if (!parts) throw Refusal.at('amount', 'credit_note_above_invoice');
      await this.invoices.updateOne(
        { _id: invoiceId },
        {
          creditedBaisa: creditedBaisa + amount,
          creditedByLineBaisa: parts.map((part, index) => part + creditedOn(invoice, index)),
        },
      );

      const lines = parts.flatMap((part, index) =>
        part > 0 ? creditLineOf(found(charged[index]), part, creditedOn(invoice, index), original) : [],
      );
      const charge = { ...original, ...sumOfLines(lines), lines };
      await this.secondAdmin.requireNone(admin, {
        kind: 'credit_note',
        accountId: charge.clientId,
        amountBaisa: charge.totalBaisa,
      });
      const entry = await this.ledger.post({
        key: key ?? `credit-note:${invoiceId.toHexString()}:${creditedBaisa}`,
        kind: 'credit_note',
        subjectId: corrected.subjectId,
        reference: corrected.reference,
        correctsId: corrected._id,
        reason,
        charge,
        lines: postingsOf(charge, -1),
      });
      const note = found((await this.issuer.issueFor(entry)).find(({ type }) => type === 'freight'));

      await this.timeline.recordOn('invoice', invoiceId, admin, 'credit_note_issued', {
        priceBaisa: amount,
        reason,
      });
      await this.notifier.tell(
        admin,
        { tell: { client: 'credit_note_received', carrier: 'credit_note_issued' } },
        {
          accounts: { client: charge.clientId, carrier: charge.carrierId },
          objectType: supply.shipmentId ? 'shipment' : 'other',
          objectId: supply.shipmentId,
          reference: note.number,
          params: { totalBaisa: charge.totalBaisa, earningsBaisa: charge.earningsBaisa },
        },
      );
      return toInvoiceView(note);
    });
  }
}
