import { Injectable } from '@nestjs/common';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { AuthService } from '../../accounts/auth/auth.service.js';
import { Lockout } from '../../accounts/auth/lockout.js';
import { PasswordResetService } from '../../accounts/auth/password-reset.service.js';
import { PhoneCodes } from '../../accounts/auth/phone-codes.js';
import { SecurityNotices } from '../../accounts/profile/security-notices.js';
import { ColleaguesService } from '../../accounts/teams/colleagues.service.js';
import { InvoiceIssuer } from '../../billing/invoices/invoice-issuer.js';
import { InvoicesService } from '../../billing/invoices/invoices.service.js';
import { Deliveries } from '../../core/channels/deliveries.js';
import { FilesService } from '../../core/files/files.service.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { AccountLatches } from '../../core/users/account-latches.js';
import { Erasure } from '../../core/users/erasure.js';
import { UsersService } from '../../core/users/users.service.js';
import { Entry } from '../../ledger/ledger.schema.js';
import { ContactMessagesService } from '../public-site/contact-messages.service.js';
import { ClosingCheck } from './closing-check.js';
import { CloseAccountInput } from './privacy.inputs.js';

/** Closing an account anonymises it. The ledger, invoices, bills, payouts and signed contracts stay. */
@Injectable()
export class ClosingService {
  constructor(
    @InjectReader(Entry) private readonly entries: Reader<Entry>,
    private readonly check: ClosingCheck,
    private readonly users: UsersService,
    private readonly latches: AccountLatches,
    private readonly auth: AuthService,
    private readonly codes: PhoneCodes,
    private readonly lockout: Lockout,
    private readonly colleagues: ColleaguesService,
    private readonly passwordReset: PasswordResetService,
    private readonly security: SecurityNotices,
    private readonly invoices: InvoicesService,
    private readonly issuer: InvoiceIssuer,
    private readonly contactMessages: ContactMessagesService,
    private readonly deliveries: Deliveries,
    private readonly files: FilesService,
    private readonly timeline: TimelineService,
    private readonly erasure: Erasure,
    private readonly transactions: Transactions,
  ) {}

  async close(actor: Actor, proofs: CloseAccountInput): Promise<void> {
    const code = await this.auth.requireProof(found(await this.users.byId(actor.userId)), proofs);
    await this.transactions.repeatable(() => this.issueOutstandingInvoices(actor.accountId));

    await this.transactions.run(async () => {
      if ((await this.check.of(actor)).obstacles.length > 0) throw new Refusal('account_in_use');
      const before = found(await this.users.byId(actor.userId));
      await this.codes.useUp(code);
      await this.latches.close(before._id);
      await this.users.anonymise(before);
      await this.files.release(before.picture);
      await this.lockout.apply(before._id);
      await this.colleagues.eraseAll(before._id);
      await this.passwordReset.endLinks(before._id);
      if (before.email) await this.contactMessages.eraseHandledFrom(before.email);
      if (before.phoneNumber) await this.deliveries.eraseCodesTo(before.phoneNumber);
      await this.timeline.recordOn('user', before._id, actor, 'user_closed');
      await this.security.send(before, 'account_closed');
      await this.erasure.schedule(actor.accountId);
    });
  }

  /** An invoice whose job is still waiting has to get the name while there is one. */
  private async issueOutstandingInvoices(accountId: Id): Promise<void> {
    for await (const charges of this.entries.batches({
      'lines.accountId': accountId,
      charge: { $exists: true },
    })) {
      const issued = await this.invoices.ofEntries(
        charges.map(({ _id }) => _id),
        'carrier',
      );
      const invoiced = new Set(issued.map(({ entryId }) => entryId.toHexString()));
      for (const entry of charges)
        if (!invoiced.has(entry._id.toHexString())) await this.issuer.issueFor(entry);
    }
  }
}
