import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { after, muscatDayOf } from '../../../domain/core/calendar.js';
import { Clock } from '../../../platform/clock.js';
import { toId } from '../../../platform/database/ids.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { Audiences } from '../../core/network/audiences.js';
import { type Announcement, Notifier } from '../../core/notifications/notifier.js';
import { OnChange, type TimelineEntry } from '../../core/timeline/timeline.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { withStatus } from './tender-situation.js';
import { Tender } from './tender.schema.js';

const ANNOUNCE_TENDER: JobKind<{ tenderId: string; atMs: number }> = {
  queue: 'fan-out',
  name: 'announce-tender',
};

/** Tells its audience of a tender, through the queue. Carriers that were told already are passed over. */
@Injectable()
export class TenderAnnouncer {
  constructor(
    @InjectModel(Tender.name) private readonly tenders: Model<Tender>,
    private readonly users: UsersService,
    private readonly audiences: Audiences,
    private readonly notifier: Notifier,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  schedule({ _id, clientId }: Pick<Tender, '_id' | 'clientId'>): Promise<void> {
    return this.outbox.add(
      ANNOUNCE_TENDER,
      { tenderId: _id.toHexString(), atMs: +this.clock.now() },
      clientId,
    );
  }

  /** A carrier that is approved while a tender runs is invited like the others. */
  @OnChange()
  async followApprovals(changes: TimelineEntry[]): Promise<void> {
    for (const { event, subjectId: clientId } of changes) {
      if (event !== 'carrier_approved' && event !== 'carrier_invitation_accepted') continue;
      const running: QueryFilter<Tender> = {
        clientId,
        'audience.kind': 'network',
        ...withStatus('open', this.clock.now()),
      };
      for (const _id of await this.tenders.distinct('_id', running)) await this.schedule({ _id, clientId });
    }
  }

  @OnJob(ANNOUNCE_TENDER)
  async announce({ tenderId, atMs }: PayloadOf<typeof ANNOUNCE_TENDER>): Promise<void> {
    const inFirstRound = { ...withStatus('open', this.clock.now()), secondRound: { $exists: false } };
    const tender = await this.tenders.findOne({ _id: toId(tenderId), ...inFirstRound }).lean();
    if (!tender || !(await this.notifier.mayAnnounceFor(tender.clientId))) return;
    const { _id, number, clientId, audience, lanes, closesAt } = tender;
    const announcement: Announcement = {
      eventKey: `tender_posted:${tenderId}`,
      senderId: clientId,
      // Only those who were chosen get a letter by default.
      key: audience && audience.kind !== 'verified' ? 'tender_invited' : 'tender_posted',
      params: {
        name: await this.users.nameOf(clientId),
        count: lanes.length,
        day: muscatDayOf(after(closesAt, -1)),
      },
      area: 'carrier',
      objectType: 'other',
      objectId: _id,
      reference: number,
      created_at: new Date(atMs),
    };
    for await (const carrierIds of this.audiences.allSeeing(tender, announcement.created_at))
      await this.notifier.announce(carrierIds, announcement);
  }
}
