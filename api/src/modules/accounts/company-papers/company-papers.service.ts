import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { papersAskedOf, papersNeededOf } from '../../../domain/accounts/company-papers.js';
import { verifiedFieldsOf } from '../../../domain/accounts/verification.js';
import type { Day } from '../../../domain/core/calendar.js';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { ReasonInput } from '../../../platform/input/common-inputs.js';
import { sha256 } from '../../../platform/secrets.js';
import { FileLinks } from '../../core/files/file-links.js';
import { FilesService } from '../../core/files/files.service.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import type { User } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { etagOf } from '../profile/account-editing.js';
import type { ApprovePaperInput, UploadPaperInput } from './company-paper.inputs.js';
import { CompanyPaper } from './company-paper.schema.js';
import type { CompanyPaperView } from './company-paper.views.js';

function identityOf(carrier: User): string {
  return sha256(JSON.stringify(verifiedFieldsOf(carrier).map((field) => carrier[field])));
}

/** A carrier's own papers, and an admin's decision on each. */
@Injectable()
export class CompanyPapersService {
  constructor(
    @InjectModel(CompanyPaper.name) private readonly papers: Model<CompanyPaper>,
    private readonly users: UsersService,
    private readonly files: FilesService,
    private readonly links: FileLinks,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  erase(accountId: Id): Promise<void> {
    return this.remove({ accountId });
  }

  toView(paper: CompanyPaper, carrier: User): CompanyPaperView {
    const { kind, status, expiresOn, reason, decidedAt, created_at } = paper;
    return {
      _id: paper._id.toHexString(),
      accountId: paper.accountId.toHexString(),
      kind,
      status,
      isOutdated: status === 'approved' && !carrier.isVerified && paper.approvedFor !== identityOf(carrier),
      file: this.links.sign(paper.file),
      expiresOn,
      reason,
      decidedAt,
      created_at,
    };
  }

  async listMine({ accountId }: Actor, query: PageQuery): Promise<Page<CompanyPaperView>> {
    const carrier = found(await this.users.byId(accountId));
    const { items, total } = await findPage(this.papers, { accountId, status: { $ne: 'replaced' } }, query);
    return { items: items.map((paper) => this.toView(paper, carrier)), total };
  }

  /** It takes the place of any of its kind that was not approved. An approved one counts until this is. */
  upload(actor: Actor, input: UploadPaperInput): Promise<CompanyPaperView> {
    const [{ kind, expiresOn }, { accountId }] = [input, actor];
    this.requireValid(expiresOn);
    return this.files.transaction(input, async () => {
      const carrier = await this.users.lockAccount(accountId);
      if (!papersAskedOf(carrier).includes(kind)) throw Refusal.at('kind', 'invalid_choice');
      // Nobody opens it with a token, since colleagues and keys have no business with an identity card.
      const file = found(await this.files.attach(input.file, { accountIds: [] }));
      const isFirstToWait = !(await this.papers.exists({ accountId, status: 'pending' }));
      await this.remove({ accountId, kind, status: { $in: ['pending', 'sent_back'] } });
      const paper: CompanyPaper = {
        _id: newId(),
        accountId,
        kind,
        status: 'pending',
        file,
        expiresOn,
        created_at: this.clock.now(),
      };
      await this.papers.create(paper);
      if (isFirstToWait)
        await this.notifier.tell(
          actor,
          { tell: { admin: 'papers_to_review' } },
          { accounts: {}, objectType: 'other' },
        );
      return this.log(actor, 'paper_uploaded', paper, carrier);
    });
  }

  /** Approving the last of the papers that are needed verifies the carrier. */
  approve(admin: Actor, id: Id, input: ApprovePaperInput): Promise<CompanyPaperView> {
    return this.decide(admin, id, 'paper_approved', async ({ accountId, kind, ...paper }, carrier) => {
      const { expiresOn = paper.expiresOn, etag = etagOf(carrier) } = input;
      if (etag !== etagOf(carrier)) throw new Refusal('account_changed');
      this.requireValid(expiresOn);
      await this.papers.updateMany(
        { accountId, kind, status: { $in: ['approved', 'expired'] } },
        { status: 'replaced' },
      );
      const [needed, approvedFor] = [papersNeededOf(carrier), identityOf(carrier)];
      const standing = {
        accountId,
        status: 'approved' as const,
        approvedFor,
        expiresOn: { $gte: this.clock.today() },
      };
      const held = [kind, ...(await this.papers.distinct('kind', standing))];
      const awaitsPapers = !carrier.isVerified && !carrier.isVerificationWithdrawn;
      if (awaitsPapers && needed.includes(kind) && needed.every((each) => held.includes(each))) {
        await this.users.update(accountId, { isVerified: true });
        await this.timeline.recordOn('user', accountId, admin, 'user_verified');
        await this.notifier.warn(carrier, 'account_verified');
      } else await this.notifier.warn(carrier, 'paper_approved');
      return { status: 'approved', expiresOn, approvedFor };
    });
  }

  sendBack(admin: Actor, id: Id, { reason }: ReasonInput): Promise<CompanyPaperView> {
    return this.decide(admin, id, 'paper_sent_back', async (_paper, carrier) => {
      await this.notifier.warn(carrier, 'paper_sent_back', { reason });
      return { status: 'sent_back', reason };
    });
  }

  private decide(
    admin: Actor,
    id: Id,
    event: TimelineEvent,
    act: (paper: CompanyPaper, carrier: User) => Promise<Partial<CompanyPaper>>,
  ): Promise<CompanyPaperView> {
    return this.transactions.run(async () => {
      const paper = found(await this.papers.findById(id).lean());
      if (paper.status !== 'pending') throw new Refusal('already_decided');
      // Two papers that are approved at once must see each other.
      const carrier = await this.users.lockAccount(paper.accountId);
      const decision = { ...(await act(paper, carrier)), decidedAt: this.clock.now() };
      await this.papers.updateOne({ _id: id }, decision);
      return this.log(admin, event, { ...paper, ...decision }, carrier);
    });
  }

  private async log(
    actor: Actor,
    event: TimelineEvent,
    paper: CompanyPaper,
    carrier: User,
  ): Promise<CompanyPaperView> {
    const { accountId, kind, expiresOn, reason } = paper;
    await this.timeline.recordOn('user', accountId, actor, event, { reason, values: { kind, expiresOn } });
    return this.toView(paper, carrier);
  }

  private requireValid(expiresOn: Day): void {
    if (expiresOn < this.clock.today()) throw Refusal.at('expiresOn', 'paper_expired');
  }

  private async remove(which: QueryFilter<CompanyPaper>): Promise<void> {
    for (const { file } of await this.papers.find(which).lean()) await this.files.release(file);
    await this.papers.deleteMany(which);
  }
}
