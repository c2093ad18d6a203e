import { Injectable } from '@nestjs/common';
import type { ReportGroup } from '../../../domain/billing/reports.js';
import { muscatDayOf } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import type { Side } from '../../../domain/core/roles.js';
import { fold } from '../../../domain/core/search.js';
import { sumOf } from '../../../domain/core/sums.js';
import type { Actor } from '../../../platform/access/actor.js';
import { lookupIn } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { UsersService } from '../../core/users/users.service.js';
import { ShipmentRecords } from '../../freight/shipments/shipment-records.js';
import { Invoice, signOf } from '../invoices/invoice.schema.js';
import { invoicesFilter, InvoicesService } from '../invoices/invoices.service.js';
import type { EarningsQuery, SpendQuery } from './account-report.inputs.js';
import type {
  EarningsReportView,
  EarningsView,
  GroupView,
  SpendReportView,
  SpendView,
} from './account-report.views.js';
import { finished, groupOf, Sums } from './groups.js';

type Amounts = Record<'loads' | 'netBaisa' | 'vatBaisa' | 'commissionBaisa', number>;

function toSpendView(all: Amounts[]): SpendView {
  const [netBaisa, vatBaisa] = [sumOf(all, (each) => each.netBaisa), sumOf(all, (each) => each.vatBaisa)];
  return {
    loads: sumOf(all, ({ loads }) => loads),
    net: toRials(netBaisa),
    vat: toRials(vatBaisa),
    total: toRials(netBaisa + vatBaisa),
  };
}

function toEarningsView(all: Amounts[]): EarningsView {
  return {
    ...toSpendView(all),
    commission: toRials(sumOf(all, (each) => each.commissionBaisa)),
    earnings: toRials(sumOf(all, (each) => each.netBaisa + each.vatBaisa - each.commissionBaisa)),
  };
}

/** Spend and earnings. Both add up the freight invoices and credit notes by the day of their issue, and so equal them. */
@Injectable()
export class MoneyReports {
  constructor(
    @InjectReader(Invoice) private readonly stored: Reader<Invoice>,
    private readonly invoices: InvoicesService,
    private readonly shipments: ShipmentRecords,
    private readonly users: UsersService,
  ) {}

  spend(actor: Actor, { groupBy = 'month', ...query }: SpendQuery): Promise<SpendReportView> {
    return this.report(actor, 'client', groupBy, query, toSpendView);
  }

  earnings(actor: Actor, { groupBy = 'month', ...query }: EarningsQuery): Promise<EarningsReportView> {
    return this.report(actor, 'carrier', groupBy, query, toEarningsView);
  }

  private async report<View>(
    actor: Actor,
    side: Side,
    by: ReportGroup,
    query: Omit<SpendQuery, 'groupBy'>,
    toView: (all: Amounts[]) => View,
  ): Promise<{ rows: (GroupView & View)[]; totals: View }> {
    await this.invoices.catchUp(actor);
    const needsFiling = by === 'costCentre' || by === 'truck' || query.costCentre !== undefined;
    const sums = new Sums<GroupView, keyof Amounts>();
    for await (const invoices of this.stored.batches(
      invoicesFilter(actor, { ...query, as: side, type: 'freight' }),
    )) {
      const filingOf = lookupIn(
        needsFiling
          ? await this.shipments.filingsOf(invoices.flatMap(({ supply }) => supply.shipmentId ?? []))
          : [],
      );
      const commissions = side === 'carrier' ? await this.commissionsOn(invoices) : undefined;
      for (const invoice of invoices) {
        const [{ supply, clientId, carrierId }, sign] = [invoice, signOf(invoice)];
        const filing = supply.shipmentId && filingOf(supply.shipmentId);
        if (query.costCentre !== undefined && fold(filing?.costCentre ?? '') !== fold(query.costCentre))
          continue;
        const facts = {
          ...filing,
          clientId,
          carrierId,
          day: muscatDayOf(invoice.created_at),
          origin: supply.pickUpPlace,
          destination: supply.dropOffPlace,
        };
        sums.add(groupOf(by, facts), {
          loads: Number(sign > 0 && supply.kind === 'freight'),
          netBaisa: sign * invoice.taxableBaisa,
          vatBaisa: sign * invoice.vatBaisa,
          commissionBaisa: sign * (commissions?.get(String(invoice.entryId)) ?? 0),
        });
      }
    }
    const groups = sums.largestFirst('netBaisa');
    const rows = groups.map((each) => ({ ...each.group, ...toView([each.sums]) }));
    return { rows: await finished(by, rows, this.users), totals: toView(groups.map((each) => each.sums)) };
  }

  private async commissionsOn(freight: Invoice[]): Promise<Map<string, number>> {
    const invoices = await this.invoices.ofEntries(
      freight.map(({ entryId }) => entryId),
      'carrier',
    );
    return new Map(
      invoices
        .filter(({ type }) => type === 'commission')
        .map(({ entryId, taxableBaisa, vatBaisa }) => [String(entryId), taxableBaisa + vatBaisa]),
    );
  }
}
