import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { AccumulatorOperator, Model, QueryFilter } from 'mongoose';
import type { InvoiceType } from '../../../domain/billing/billing.js';
import { type Side, SIDES } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import type { LineVat } from '../../../domain/ledger/charge-lines.js';
import type { Actor } from '../../../platform/access/actor.js';
import { between, definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { findPage, type Page } from '../../../platform/database/paging.js';
import type { Download } from '../../../platform/http/download.js';
import { DownloadsService } from '../../core/files/downloads.service.js';
import type { Days } from '../../ledger/ledger-queries.js';
import { InvoiceFiles } from './invoice-files.js';
import type { InvoicesQuery } from './invoice.inputs.js';
import { toInvoiceView } from './invoice.mapper.js';
import { Invoice } from './invoice.schema.js';
import type { InvoiceView } from './invoice.views.js';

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

@Injectable()
export class InvoicesService {
  constructor(
    @InjectModel(Invoice.name) private readonly invoices: Model<Invoice>,
    private readonly files: InvoiceFiles,
    private readonly downloads: DownloadsService,
  ) {}

  async listMine(actor: Actor, query: InvoicesQuery): Promise<Page<InvoiceView>> {
    const filter = {
      ...visibleTo(actor, query.as),
      ...definedOnly({ type: query.type, 'supply.shipmentId': query.shipmentId }),
    };
    const { items, total } = await findPage(this.invoices, filter, query);
    return { items: items.map(toInvoiceView), total };
  }

  async read(actor: Actor, id: Id): Promise<InvoiceView> {
    return toInvoiceView(await this.find(actor, id));
  }

  async pdf(actor: Actor, id: Id): Promise<Download> {
    return this.downloads.openHeld(actor, await this.files.pathOf(await this.find(actor, id)));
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
    const issueDay = { $dateToString: { date: '$created_at', format: '%Y-%m-%d', timezone: '+04:00' } };
    const signed = (field: string): AccumulatorOperator => ({
      $sum: { $multiply: [field, { $cond: [isCreditNote, -1, 1] }] },
    });
    return this.invoices.aggregate([
      { $set: { taxDay: { $cond: [isCreditNote, issueDay, '$supply.day'] } } },
      { $match: definedOnly({ taxDay: between(from, to) }) },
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

  private async find(actor: Actor, id: Id): Promise<Invoice> {
    return found(await this.invoices.findOne({ _id: id, ...visibleTo(actor) }).lean());
  }
}
