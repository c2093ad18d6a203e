import { periodEndOf, periodStartOf } from '../../domain/billing/billing.js';
import { after, endOf, HOUR_MS, muscatDayOf } from '../../domain/core/calendar.js';
import { formatBaisa } from '../../domain/core/money.js';
import { found } from '../../domain/errors.js';
import { ProfileService } from '../../modules/accounts/profile/profile.service.js';
import { PeriodClosing } from '../../modules/billing/bills/period-closing.js';
import { CreditNotesService } from '../../modules/billing/invoices/credit-notes.service.js';
import { InvoiceIssuer } from '../../modules/billing/invoices/invoice-issuer.js';
import { InvoicesService } from '../../modules/billing/invoices/invoices.service.js';
import { PayoutRunsService } from '../../modules/billing/payouts/payout-runs.service.js';
import { PayoutsService } from '../../modules/billing/payouts/payouts.service.js';
import { TopUpsService } from '../../modules/billing/top-ups/top-ups.service.js';
import { SettingsService } from '../../modules/core/settings/settings.service.js';
import { CreditService } from '../../modules/ledger/credit.service.js';
import { LedgerQueries } from '../../modules/ledger/ledger-queries.js';
import { type Id, toId } from '../../platform/database/ids.js';
import { verifyByPapers } from './back-office.js';
import type { Cast, FirmName } from './firms.js';
import { uploadOf } from './paper.js';
import type { Stage } from './stage.js';

/** Their check digits are right, but no bank has the code 000. */
const IBANS = {
  operator: 'OM800000000000000000001',
  caravan: 'OM530000000000000000002',
  hajar: 'OM260000000000000000003',
};

const POSTAL_ADDRESS = {
  line1: 'Demo Building 1',
  line2: 'Demo Street',
  line3: 'Demo Quarter',
  city: 'Muscat',
  postcode: '100',
};

async function reportTransfer(
  stage: Stage,
  cast: Cast,
  firm: FirmName,
  amount: number,
  bankReference: string,
): Promise<Id> {
  const slipFile = await uploadOf(stage, {
    heading: ['Transfer slip', 'إيصال تحويل'],
    title: bankReference,
    rows: [
      ['Amount', `OMR ${formatBaisa(amount)}`],
      ['Date', stage.clock.today()],
    ],
    signatories: ['Teller', 'Customer'],
  });
  return toId((await stage.use(TopUpsService).report(cast[firm], { amount, bankReference, slipFile }))._id);
}

async function transfer(
  stage: Stage,
  cast: Cast,
  firm: FirmName,
  amount: number,
  bankReference: string,
): Promise<void> {
  const id = await reportTransfer(stage, cast, firm, amount, bankReference);
  stage.pause();
  await stage.use(TopUpsService).confirm(cast.admin, id, {});
}

/** Does at the time of each charge, and of each period's end, what the worker would have done then. */
async function catchUpOnDocuments(stage: Stage): Promise<void> {
  const now = stage.clock.now();
  const periodEnds = new Set<string>();
  for await (const entry of stage.use(LedgerQueries).journal({})) {
    stage.clock.moveTo(entry.created_at);
    await stage.use(InvoiceIssuer).issueFor(entry);
    periodEnds.add(periodEndOf(periodStartOf(muscatDayOf(entry.created_at))));
  }
  for (const closingTime of [...periodEnds].map((day) => after(endOf({ day }), HOUR_MS))) {
    if (closingTime > now) break;
    stage.clock.moveTo(closingTime);
    await stage.use(PeriodClosing).closeEnded();
  }
  stage.clock.moveTo(now);
}

/** Gives the clients money or terms, and some carriers their VAT number, IBAN and badge. */
export async function openBooks(stage: Stage, cast: Cast, currentPassword: string): Promise<void> {
  await stage.use(SettingsService).update(cast.admin, {
    operatorName: 'Luban Demo Marketplace LLC',
    operatorAddress: 'Demo Street 1, Muscat',
    operatorVatNumber: 'OM0000000000',
    operatorIban: IBANS.operator,
    operatorPostalAddress: POSTAL_ADDRESS,
    supportEmail: 'support@luban.test',
    supportPhone: '+96800000100',
  });
  await transfer(stage, cast, 'ceramics', 6_300_000, 'DEMO-1001');
  await transfer(stage, cast, 'dairy', 2_600_000, 'DEMO-1002');
  for (const firm of ['pipes', 'traders'] as const) {
    const terms = { isContracted: true, creditLimit: 5_000_000, reason: 'Monthly terms agreed.' };
    await stage.use(CreditService).setTerms(cast.admin, cast[firm].accountId, terms);
  }
  for (const [index, firm] of (['caravan', 'hajar'] as const).entries()) {
    await stage
      .use(ProfileService)
      .update(cast[firm], { vatNumber: `OM000000000${index + 1}`, iban: IBANS[firm], currentPassword });
    await verifyByPapers(stage, cast.admin, cast[firm]);
  }
  for (const firm of ['ceramics', 'caravan'] as const)
    await stage.use(ProfileService).update(cast[firm], { postalAddress: POSTAL_ADDRESS });
}

/** A month ago: a contracted client pays, and the carriers are paid. */
export async function settleUp(stage: Stage, cast: Cast): Promise<void> {
  await transfer(stage, cast, 'traders', 250_000, 'DEMO-1003');
  const { payouts } = await stage.use(PayoutRunsService).prepare(cast.admin, {});
  stage.pause();
  for (const { _id, number } of payouts) {
    await stage
      .use(PayoutsService)
      .mark(cast.admin, toId(_id), 'mark_paid', { bankReference: `DEMO-${number}` });
  }
}

/** Today: the documents, a credit note, and a transfer that waits for an admin. */
export async function finishBooks(stage: Stage, cast: Cast): Promise<void> {
  stage.goBack(0);
  await catchUpOnDocuments(stage);
  const { items } = await stage.use(InvoicesService).listMine(cast.ceramics, {});
  const invoice = items.find(({ clientReference }) => clientReference !== undefined);
  const credit = { invoiceId: toId(found(invoice)._id), amount: 15_000, reason: 'One pallet arrived wet.' };
  await stage.use(CreditNotesService).issue(cast.admin, credit);
  await reportTransfer(stage, cast, 'ceramics', 1_200_000, 'DEMO-1004');
}
