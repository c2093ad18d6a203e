import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { AccumulatorOperator, Model, QueryFilter } from 'mongoose';
import type { InvoiceType } from '../../../domain/billing/billing.js';
import { after, DAY_MS } from '../../../domain/core/calendar.js';
import { type Side, SIDES } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import type { LineVat } from '../../../domain/ledger/charge-lines.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { between, definedOnly, withinDays } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { findPageOrChanges, type SyncedPage } from '../../../platform/database/syncing.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { Download } from '../../../platform/http/download.js';
import { DownloadsService } from '../../core/files/downloads.service.js';
import { type Days, LedgerQueries } from '../../ledger/ledger-queries.js';
import { InvoiceFiles } from './invoice-files.js';
import { InvoiceIssuer } from './invoice-issuer.js';
import type { ArchiveQuery, SyncedInvoicesQuery } from './invoice.inputs.js';
import { toInvoiceView } from './invoice.mapper.js';
import { Invoice } from './invoice.schema.js';
import type { InvoiceView } from './invoice.views.js';

const LONGEST_BACKLOG_MS = 7 * DAY_MS;

export interface VatTotal {
  _id: { type: InvoiceType; carrierId?: Id } & LineVat;
  documentCount: number;
  taxableBaisa: number;
  vatBaisa: number;
}

function visibleTo({ role, accountId }: Actor, side?: Side): QueryFilter<Invoice> {
  return role === 'admin'
    ? {}
    : { $or: (side ? [side] : SIDES).map((each) => ({ [`${each}Id`]: accountId })) };
}

export function invoicesFilter(actor: Actor, query: ArchiveQuery): QueryFilter<Invoice> {
  const created_at = withinDays(query.from, query.to);
  return {
    ...visibleTo(actor, query.as),
    ...definedOnly({ type: query.type, 'supply.shipmentId': query.shipmentId, created_at }),
    ...(query.reference && {
      $and: [
        { $or: [{ 'supply.clientReference': query.reference }, { 'supply.reference': query.reference }] },
      ],
    }),
  };
}

@Injectable()
export class InvoicesService {
  constructor(
    @InjectModel(Invoice.name) private readonly invoices: Model<Invoice>,
    private readonly files: InvoiceFiles,
    private readonly downloads: DownloadsService,
    private readonly issuer: InvoiceIssuer,
    private readonly ledger: LedgerQueries,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** Issues what the queue has not got to yet, so that a sum of an account's documents is that of its charges. */
  async catchUp({ accountId }: Pick<Actor, 'accountId'>): Promise<void> {
    const recent = await this.ledger.chargesSince(accountId, after(this.clock.now(), -LONGEST_BACKLOG_MS));
    const issued = new Set(
      (await this.invoices.distinct('entryId', { entryId: { $in: recent } })).map(String),
    );
    for (const id of recent.filter((each) => !issued.has(String(each))))
      await this.transactions.repeatable(async () => this.issuer.issueFor(await this.ledger.entry(id)));
  }

  /** The freight invoices and credit notes of these shipments that the actor may see, oldest first. */
  forFreight(actor: Actor, shipmentIds: Id[]): Promise<Invoice[]> {
    return this.invoices
      .find({ 'supply.shipmentId': { $in: shipmentIds }, type: 'freight', ...visibleTo(actor) })
      .sort({ created_at: 1, _id: 1 })
      .lean();
  }

  async listMine(actor: Actor, query: SyncedInvoicesQuery): Promise<SyncedPage<InvoiceView>> {
    const page = await findPageOrChanges(this.invoices, invoicesFilter(actor, query), query, {
      now: this.clock.now(),
    });
    return { ...page, items: page.items.map(toInvoiceView) };
  }

  async read(actor: Actor, key: Id | string): Promise<InvoiceView> {
    return toInvoiceView(await this.find(actor, key));
  }

  async pdf(actor: Actor, key: Id | string): Promise<Download> {
    return this.downloads.openHeld(actor, await this.files.pathOf(await this.find(actor, key)));
  }

  /** The documents of these entries that one side may see, the freight one first. */
  ofEntries(entryIds: Id[], side: Side): Promise<Invoice[]> {
    return this.invoices
      .find({ entryId: { $in: entryIds }, ...(side === 'client' && { type: 'freight' }) })
      .sort({ type: -1 })
      .lean();
  }

  /** By issuer and VAT category, net of credit notes. An invoice counts on its supply date, and a credit note when it is issued. */
  vatTotals({ from, to }: Days): Promise<VatTotal[]> {
    const isCreditNote = { $gt: ['$citesId', null] };
    const taxedWithin = [
      definedOnly({ citesId: null, 'supply.day': between(from, to) }),
      definedOnly({ citesId: { $exists: true }, created_at: withinDays(from, to) }),
    ];
    const signed = (field: string): AccumulatorOperator => ({
      $sum: { $multiply: [field, { $cond: [isCreditNote, -1, 1] }] },
    });
    return this.invoices.aggregate([
      { $match: { $or: taxedWithin } },
      // A document that was stored without lines is its own one line.
      {
        $set: {
          line: {
            $ifNull: [
              '$lines',
              [
                {
                  taxableBaisa: '$taxableBaisa',
                  vatBaisa: '$vatBaisa',
                  vatBps: '$vatBps',
                  zeroRateReason: '$zeroRateReason',
                },
              ],
            ],
          },
        },
      },
      { $unwind: '$line' },
      {
        $group: {
          _id: {
            document: '$_id',
            row: {
              type: '$type',
              carrierId: { $cond: [{ $eq: ['$type', 'freight'] }, '$carrierId', '$$REMOVE'] },
              vatBps: '$line.vatBps',
              zeroRateReason: '$line.zeroRateReason',
            },
          },
          taxableBaisa: signed('$line.taxableBaisa'),
          vatBaisa: signed('$line.vatBaisa'),
        },
      },
      {
        $group: {
          _id: '$_id.row',
          documentCount: { $sum: 1 },
          taxableBaisa: { $sum: '$taxableBaisa' },
          vatBaisa: { $sum: '$vatBaisa' },
        },
      },
      { $sort: { '_id.type': 1, '_id.carrierId': 1, '_id.vatBps': 1, '_id.zeroRateReason': 1 } },
    ]);
  }

  /** By its id or its number. */
  async find(actor: Actor, key: Id | string): Promise<Invoice> {
    const which = typeof key === 'string' ? { number: key } : { _id: key };
    return found(await this.invoices.findOne({ ...which, ...visibleTo(actor) }).lean());
  }
}
