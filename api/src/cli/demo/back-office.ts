import type { PaperKind } from '../../domain/accounts/company-papers.js';
import { addDays } from '../../domain/core/calendar.js';
import { CompanyPapersService } from '../../modules/accounts/company-papers/company-papers.service.js';
import { StatementImport } from '../../modules/integrations/bank-statements/statement-import.js';
import { LedgerService } from '../../modules/ledger/ledger.service.js';
import type { Actor } from '../../platform/access/actor.js';
import { type Id, toId } from '../../platform/database/ids.js';
import { SentFile } from '../../platform/input/upload.js';
import type { Cast } from './firms.js';
import { uploadOf } from './paper.js';
import type { Stage } from './stage.js';

const PAPERS = {
  commercial_registration: ['Commercial registration', 'السجل التجاري'],
  transport_licence: ['Transport licence', 'ترخيص النقل'],
} satisfies Partial<Record<PaperKind, [string, string]>>;

async function sendPapers(stage: Stage, carrier: Actor): Promise<Id[]> {
  const [ids, expiresOn]: [Id[], string] = [[], addDays(stage.clock.today(), 400)];
  for (const kind of ['commercial_registration', 'transport_licence'] as const) {
    const file = await uploadOf(stage, {
      heading: PAPERS[kind],
      title: 'Made up for the demo',
      rows: [['Valid until', expiresOn]],
      signatories: ['Registrar', 'Holder'],
    });
    ids.push(toId((await stage.use(CompanyPapersService).upload(carrier, { kind, file, expiresOn }))._id));
  }
  return ids;
}

export async function verifyByPapers(stage: Stage, admin: Actor, carrier: Actor): Promise<void> {
  for (const id of await sendPapers(stage, carrier))
    await stage.use(CompanyPapersService).approve(admin, id, {});
}

/** Papers to review, and a statement of which one line is credited and one waits for a person. */
export async function leaveDeskWork(stage: Stage, cast: Cast): Promise<void> {
  await sendPapers(stage, cast.sands);
  const [day, { paymentCode = '' }] = [
    stage.clock.today(),
    await stage.use(LedgerService).walletOf(cast.dairy.accountId),
  ];
  const lines = [
    'Date,Reference,Description,Amount',
    `${day},DEMO-2001,Transfer ${paymentCode},400.000`,
    `${day},DEMO-2002,Cash deposit at Nizwa,75.000`,
  ];
  const file = new SentFile('file', 'statement.csv', Buffer.from(lines.join('\n')));
  await stage.use(StatementImport).run(cast.admin, { file });
}
