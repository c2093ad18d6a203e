import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { PAPER_WARNING_DAYS, papersNeededOf } from '../../../domain/accounts/company-papers.js';
import { addDays } from '../../../domain/core/calendar.js';
import { found } from '../../../domain/errors.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { Reader } from '../../../platform/database/reader.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { Notifier, reminderOf } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { CompanyPaper } from './company-paper.schema.js';

/** Warns of a paper that is running out, and ends the verification that rested on one that has. */
@Injectable()
export class PaperExpiry {
  constructor(
    @InjectModel(CompanyPaper.name) private readonly papers: Model<CompanyPaper>,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @Sweep('expire-company-papers')
  async run(): Promise<void> {
    const today = this.clock.today();
    const due = { status: 'approved' as const, expiresOn: { $lte: addDays(today, PAPER_WARNING_DAYS) } };
    for await (const papers of new Reader(this.papers).batches(due)) {
      for (const { _id } of papers.filter(({ expiresOn }) => expiresOn < today)) await this.expire(_id);
      await this.notifier.remind(
        papers
          .filter(({ expiresOn }) => expiresOn >= today)
          .map(({ _id, accountId, expiresOn: day }) =>
            reminderOf('reminder_company_paper', [_id], 'carrier', accountId, {
              objectType: 'other',
              params: { day },
            }),
          ),
      );
    }
  }

  private expire(_id: Id): Promise<void> {
    return this.transactions.run(async () => {
      const paper = await this.papers
        .findOneAndUpdate({ _id, status: 'approved' }, { status: 'expired' })
        .lean();
      if (!paper) return;
      const carrier = found(await this.users.byId(paper.accountId));
      if (!carrier.isVerified || !papersNeededOf(carrier).includes(paper.kind)) return;
      await this.users.update(carrier._id, { isVerified: false });
      const values = { kind: paper.kind, expiresOn: paper.expiresOn };
      await this.timeline.recordOn('user', carrier._id, 'system', 'user_unverified', { values });
      await this.notifier.warn(carrier, 'verification_expired');
    });
  }
}
