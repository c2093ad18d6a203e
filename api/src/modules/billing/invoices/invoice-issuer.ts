import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { INVOICE_TYPES, type InvoiceType } from '../../../domain/billing/billing.js';
import { muscatDayOf } from '../../../domain/core/calendar.js';
import { type ChargeLine, freightVatOf, linesIn, subjectIn } from '../../../domain/ledger/charge-lines.js';
import { commissionVatBpsOf } from '../../../domain/ledger/charges.js';
import { Clock } from '../../../platform/clock.js';
import { newId } from '../../../platform/database/ids.js';
import { recordNumber } from '../../../platform/database/record-numbers.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { accountAsParty } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';
import type { Charge, Entry } from '../../ledger/ledger.schema.js';
import { operatorAsParty } from './document-words.js';
import { Invoice, lineKindOf, type Supply } from './invoice.schema.js';
import { PresentDetails } from './postal-details.js';

type Content = Pick<Invoice, 'issuer' | 'recipient' | 'supply' | 'citesId' | 'citesNumber' | 'reason'>;

/** Marks a method that acts on each new invoice or credit note, inside the same transaction. */
export const OnIssued = defineHook<Invoice>();

function amountsOf(
  type: InvoiceType,
  charge: Charge,
  lines: ChargeLine[],
): Pick<Invoice, 'clientId' | 'taxableBaisa' | 'vatBps' | 'vatBaisa' | 'zeroRateReason' | 'lines'> {
  if (type === 'commission') {
    const vatBps = commissionVatBpsOf(charge);
    return {
      taxableBaisa: charge.commissionBaisa,
      vatBps,
      vatBaisa: charge.commissionVatBaisa,
      lines: lines
        .filter(({ commissionBaisa }) => commissionBaisa > 0)
        .map(({ kind, name, commissionBaisa, commissionVatBaisa }) => ({
          kind,
          name,
          taxableBaisa: commissionBaisa,
          vatBps,
          vatBaisa: commissionVatBaisa,
        })),
    };
  }
  return {
    clientId: charge.clientId,
    taxableBaisa: charge.priceBaisa,
    vatBaisa: charge.vatBaisa,
    ...freightVatOf(charge),
    lines: lines.map((line) => ({
      ...subjectIn(line),
      taxableBaisa: line.priceBaisa,
      vatBps: line.vatBps,
      vatBaisa: line.vatBaisa,
      zeroRateReason: line.zeroRateReason,
    })),
  };
}

/** Numbers and stores the documents of a charge or a credit note. */
@Injectable()
export class InvoiceIssuer {
  constructor(
    @InjectModel(Invoice.name) private readonly invoices: Model<Invoice>,
    private readonly shipments: ShipmentOutlines,
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly details: PresentDetails,
    private readonly hooks: Hooks,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** Safe to repeat: it answers the entry's documents, and issues them only if there are none. */
  issueFor(entry: Entry): Promise<Invoice[]> {
    return this.transactions.run(async () => {
      const { charge } = entry;
      const issued: Invoice[] = await this.invoices.find({ entryId: entry._id }).lean();
      if (issued.length > 0 || !charge) return issued;
      for (const type of INVOICE_TYPES) {
        if ((type === 'freight' ? charge.priceBaisa : charge.commissionBaisa) > 0)
          issued.push(await this.issue(entry, charge, type));
      }
      return issued;
    });
  }

  private async issue(entry: Entry, charge: Charge, type: InvoiceType): Promise<Invoice> {
    const cited =
      entry.correctsId && (await this.invoices.findOne({ entryId: entry.correctsId, type }).lean());
    const content: Content = cited
      ? {
          issuer: cited.issuer,
          recipient: cited.recipient,
          supply: cited.supply,
          citesId: cited._id,
          citesNumber: cited.number,
          reason: entry.reason,
        }
      : await this.contentOf(entry, charge, type);

    const prefix = cited ? 'CN' : 'INV';
    const issuerKey = type === 'freight' ? charge.carrierId.toHexString() : 'platform';
    const series = `${prefix}:${issuerKey}`;
    // The next number is one more than the last document's, so there can be no gap. A rival meets the unique index and runs again.
    const last = await this.invoices.findOne({ series }).sort({ serial: -1 }).select('serial').lean();
    const serial = (last?.serial ?? 0) + 1;
    const issuerCode = type === 'freight' ? issuerKey.slice(-6).toUpperCase() : 'LB';

    const invoice: Invoice = {
      ...content,
      ...amountsOf(type, charge, linesIn(charge, lineKindOf(content.supply.kind))),
      _id: newId(),
      entryId: entry._id,
      type,
      carrierId: charge.carrierId,
      series,
      serial,
      number: recordNumber(`${prefix}-${issuerCode}`, serial),
      created_at: this.clock.now(),
    };
    if (invoice.issuer.vatNumber) invoice.postal = { ...(await this.details.of(invoice)), ...cited?.postal };
    await this.invoices.create(invoice);
    await this.hooks.run(OnIssued, invoice);
    return invoice;
  }

  private async contentOf(entry: Entry, charge: Charge, type: InvoiceType): Promise<Content> {
    const parties = await this.users.parties([charge.clientId, charge.carrierId]);
    const carrier = accountAsParty(parties.get(charge.carrierId));
    const supply = await this.supplyOf(entry);
    // An issuer's number is the one that the VAT was charged under, or none if none was, whatever its details say by now.
    if (type === 'commission') {
      const operator = operatorAsParty(await this.settings.current());
      const vatNumber =
        charge.isOperatorVatRegistered === undefined ? operator.vatNumber : charge.operatorVatNumber;
      return { issuer: { ...operator, vatNumber }, recipient: carrier, supply };
    }
    return {
      issuer: { ...carrier, vatNumber: charge.carrierVatNumber },
      recipient: accountAsParty(parties.get(charge.clientId)),
      supply,
    };
  }

  private async supplyOf({ kind, reference, subjectId, charge, created_at }: Entry): Promise<Supply> {
    const [shipment] = await this.shipments.byIds([subjectId]);
    return {
      kind,
      reference,
      day: charge?.lastDay ?? muscatDayOf(shipment?.endedAt ?? created_at),
      firstDay: charge?.firstDay,
      shipmentId: shipment?._id,
      clientReference: shipment?.reference,
      pickUpPlace: shipment?.pickUpPlace,
      dropOffPlace: shipment?.destinationPlace,
      proofFile: shipment?.proofFile,
      customsNumber: shipment?.customsNumber,
    };
  }
}
