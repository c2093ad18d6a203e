import XmlBuilder from 'fast-xml-builder';
import { v5 as uuidOf } from 'uuid';
import { muscatDayOf, muscatTimeOf } from '../../../domain/core/calendar.js';
import { formatBaisa } from '../../../domain/core/money.js';
import type { PostalAddress } from '../../../domain/core/postal-address.js';
import { found } from '../../../domain/errors.js';
import { toPercent } from '../../../domain/ledger/charges.js';
import type { Id } from '../../../platform/database/ids.js';
import { describe } from './document-words.js';
import { type Invoice, type InvoiceLine, invoiceLinesOf, type InvoiceParty } from './invoice.schema.js';

const UBL = 'urn:oasis:names:specification:ubl:schema:xsd';
/** Every document's UUID follows from this and its id, so it never changes. */
const NAMESPACE = '6f1c3d52-8a47-4b0e-9d35-27c9e4b1a086';
/** Bit 1 is a full tax invoice, and bit 4 one that a third party issues. */
const TRANSACTION = { freight: '10010000000000000000', commission: '10000000000000000000' };
const CODES = { roadFreight: '492301', transportServices: '78000000', internationalTransport: 'VATZR-OM-04' };
/** The address of a buyer that is not on the network. */
const NO_ENDPOINT = '997770000099';
const VAT = { 'cac:TaxScheme': { 'cbc:ID': 'VAT' } };
const NOT_IN_XML = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;

const BUILDER = new XmlBuilder({
  format: true,
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  textNodeName: '#',
});

type Node = Record<string, unknown>;

function uuidFor(id: Id): string {
  return uuidOf(id.toHexString(), NAMESPACE);
}

function text(typed: string | undefined): string | undefined {
  return typed?.replace(NOT_IN_XML, '');
}

function inRials(amount: string): Node {
  return { '@currencyID': 'OMR', '#': amount };
}

function exactly(baisa: number): Node {
  return inRials(formatBaisa(baisa).replaceAll(',', ''));
}

/** Totals may have only two decimals. Each part is rounded half up by itself, so that they still add up. */
function toHundredths(...parts: number[]): Node {
  const rounded = parts.reduce((sum, baisa) => sum + Math.floor((baisa + 5) / 10) * 10, 0);
  return inRials(formatBaisa(rounded).replaceAll(',', '').slice(0, -1));
}

function addressOf(address: PostalAddress | undefined): Node {
  const { line1, line2, line3, city, postcode } = found(address);
  return {
    'cbc:StreetName': text(line1),
    'cbc:AdditionalStreetName': text(line2),
    'cbc:CityName': text(city),
    'cbc:PostalZone': text(postcode),
    'cac:AddressLine': { 'cbc:Line': text(line3) },
    'cac:Country': { 'cbc:IdentificationCode': 'OM' },
  };
}

function partyOf({ name, vatNumber, crNumber }: InvoiceParty, accountId: Id, address?: PostalAddress): Node {
  const otherId = crNumber
    ? { '@schemeName': 'CR', '#': text(crNumber) }
    : { '@schemeName': 'OTHID', '#': accountId.toHexString() };
  return {
    'cbc:EndpointID': { '@schemeID': '0248', '#': vatNumber ?? NO_ENDPOINT },
    'cac:PartyIdentification': vatNumber ? undefined : { 'cbc:ID': otherId },
    'cac:PostalAddress': addressOf(address),
    'cac:PartyTaxScheme': vatNumber && { 'cbc:CompanyID': vatNumber, ...VAT },
    'cac:PartyLegalEntity': { 'cbc:RegistrationName': text(name) },
  };
}

function sellerOf({ issuer, recipient, carrierId, postal = {} }: Invoice): Node {
  const { agent } = postal;
  return {
    'cbc:AdditionalAccountID': recipient.vatNumber ? undefined : uuidOf(found(issuer.vatNumber), NAMESPACE),
    'cac:Party': {
      ...partyOf(issuer, carrierId, postal.issuerAddress),
      'cac:Contact': { 'cbc:Telephone': postal.issuerPhone },
      'cac:AgentParty': agent && {
        'cac:PartyName': { 'cbc:Name': text(agent.name) },
        'cac:PostalAddress': addressOf(agent.address),
        'cac:PartyTaxScheme': { 'cbc:CompanyID': agent.vatNumber, ...VAT },
      },
    },
  };
}

function categoryOf({ vatBps, zeroRateReason }: InvoiceLine): Node {
  return {
    'cbc:ID': zeroRateReason ? 'Z' : 'S',
    'cbc:Percent': toPercent(vatBps),
    'cbc:TaxExemptionReasonCode': zeroRateReason && CODES.internationalTransport,
    ...VAT,
  };
}

function subtotalsOf(lines: InvoiceLine[]): Node[] {
  const isAlike = (one: InvoiceLine, other: InvoiceLine): boolean => one.vatBps === other.vatBps;
  return lines
    .filter((line, index) => lines.findIndex((each) => isAlike(each, line)) === index)
    .map((first) => {
      const sumOf = (part: 'taxableBaisa' | 'vatBaisa'): Node =>
        exactly(lines.reduce((sum, line) => sum + (isAlike(line, first) ? line[part] : 0), 0));
      return {
        'cbc:TaxableAmount': sumOf('taxableBaisa'),
        'cbc:TaxAmount': sumOf('vatBaisa'),
        'cac:TaxCategory': categoryOf(first),
      };
    });
}

function lineOf({ type, supply, citesId, postal }: Invoice, line: InvoiceLine, index: number): Node {
  const supplied = [describe(line.kind, supply).en, line.name, supply.reference].filter(Boolean).join(', ');
  const one = { '@unitCode': 'EA', '#': 1 };
  return {
    'cbc:ID': index + 1,
    [citesId ? 'cbc:CreditedQuantity' : 'cbc:InvoicedQuantity']: one,
    'cbc:LineExtensionAmount': exactly(line.taxableBaisa),
    'cac:Item': {
      'cbc:Name': text(type === 'commission' ? `Commission on: ${supplied}` : supplied),
      'cac:AdditionalItemIdentification': {
        'cbc:ID': { '@schemeName': 'CC', '#': postal?.activityCode ?? CODES.roadFreight },
      },
      'cac:ItemSpecificationDocumentReference': {
        'cbc:ID': { '@schemeName': 'MP', '#': CODES.transportServices },
        'cbc:DocumentTypeCode': 'S',
      },
      'cac:ClassifiedTaxCategory': categoryOf(line),
    },
    'cac:Price': { 'cbc:PriceAmount': exactly(line.taxableBaisa), 'cbc:BaseQuantity': one },
    'cac:ItemPriceExtension': {
      'cbc:Amount': exactly(line.taxableBaisa + line.vatBaisa),
      'cac:TaxTotal': { 'cbc:TaxAmount': exactly(line.vatBaisa) },
    },
  };
}

/** A complete document in PINT OM 1.0.1. `cited` is the invoice that a credit note corrects. The order of the elements is the schema's. */
export function toPintOm(invoice: Invoice, cited?: Invoice): string {
  const { created_at: issuedAt, taxableBaisa, vatBaisa, recipient } = invoice;
  const [root, lines] = [cited ? 'CreditNote' : 'Invoice', invoiceLinesOf(invoice)];
  const document = {
    '@xmlns': `${UBL}:${root}-2`,
    '@xmlns:cac': `${UBL}:CommonAggregateComponents-2`,
    '@xmlns:cbc': `${UBL}:CommonBasicComponents-2`,
    'cbc:CustomizationID': 'urn:peppol:pint:billing-1@om-1',
    'cbc:ProfileID': 'urn:peppol:bis:billing',
    'cbc:ID': invoice.number,
    'cbc:UUID': uuidFor(invoice._id),
    'cbc:IssueDate': muscatDayOf(issuedAt),
    'cbc:IssueTime': `${muscatTimeOf(issuedAt)}:00`,
    // It is charged to the buyer's account with the market as it is issued.
    'cbc:DueDate': cited ? undefined : muscatDayOf(issuedAt),
    [`cbc:${root}TypeCode`]: { '@name': TRANSACTION[invoice.type], '#': cited ? 381 : 380 },
    'cbc:Note': text(invoice.reason),
    'cbc:DocumentCurrencyCode': 'OMR',
    'cbc:BuyerReference': invoice.type === 'freight' ? text(invoice.supply.clientReference) : undefined,
    'cac:BillingReference': cited && {
      'cac:InvoiceDocumentReference': {
        'cbc:ID': cited.number,
        'cbc:UUID': uuidFor(cited._id),
        'cbc:IssueDate': muscatDayOf(cited.created_at),
        // Cancelled whole, or changed in value.
        'cbc:DocumentStatusCode': cited.taxableBaisa === taxableBaisa ? 'CAN' : 'VAL',
      },
    },
    'cac:AccountingSupplierParty': sellerOf(invoice),
    'cac:AccountingCustomerParty': {
      'cac:Party': partyOf(
        recipient,
        invoice.clientId ?? invoice.carrierId,
        invoice.postal?.recipientAddress,
      ),
    },
    'cac:Delivery': { 'cbc:ActualDeliveryDate': invoice.supply.day },
    'cac:TaxTotal': { 'cbc:TaxAmount': toHundredths(vatBaisa), 'cac:TaxSubtotal': subtotalsOf(lines) },
    'cac:LegalMonetaryTotal': {
      'cbc:LineExtensionAmount': toHundredths(taxableBaisa),
      'cbc:TaxExclusiveAmount': toHundredths(taxableBaisa),
      'cbc:TaxInclusiveAmount': toHundredths(taxableBaisa, vatBaisa),
      'cbc:PayableAmount': toHundredths(taxableBaisa, vatBaisa),
    },
    [`cac:${root}Line`]: lines.map((line, index) => lineOf(invoice, line, index)),
  };
  return BUILDER.build({ '?xml': { '@version': '1.0', '@encoding': 'UTF-8' }, [root]: document });
}
