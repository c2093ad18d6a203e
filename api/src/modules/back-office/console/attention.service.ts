import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../../domain/core/limits.js';
import type { Id } from '../../../platform/database/ids.js';
import { PartnersResource } from './accounts.resource.js';
import { ApprovalsResource } from './approvals.resource.js';
import { AttentionView } from './attention.views.js';
import { BillsResource } from './bills.resource.js';
import { CompanyPapersResource } from './company-papers.resource.js';
import { ContactMessagesResource } from './contact-messages.resource.js';
import { DatedFilter } from './list-query.js';
import { PayoutsResource } from './payouts.resource.js';
import { ProposalsResource } from './proposals.resource.js';
import { type Resource, whereOf } from './resource.js';
import { ShipmentsResource } from './shipments.resource.js';
import { StatementLinesResource } from './statement-lines.resource.js';
import { TopUpsResource } from './top-ups.resource.js';

async function count<Stored extends { _id: Id }, Filter extends DatedFilter>(
  resource: Resource<Stored, Filter, unknown>,
  filter: Filter,
): Promise<number> {
  return resource.reader.count(await whereOf(resource, filter), LIMITS.attentionCount);
}

/** Counts with the lists' own filters, so that a figure and the list behind it cannot disagree. */
@Injectable()
export class AttentionService {
  constructor(
    private readonly partners: PartnersResource,
    private readonly papers: CompanyPapersResource,
    private readonly topUps: TopUpsResource,
    private readonly shipments: ShipmentsResource,
    private readonly proposals: ProposalsResource,
    private readonly bills: BillsResource,
    private readonly payouts: PayoutsResource,
    private readonly lines: StatementLinesResource,
    private readonly approvals: ApprovalsResource,
    private readonly messages: ContactMessagesResource,
  ) {}

  async read(): Promise<AttentionView> {
    return {
      carriersToVerify: await count(this.partners, { isVerified: false, isBlocked: false }),
      papersToReview: await count(this.papers, { status: 'pending' }),
      topUpsToConfirm: await count(this.topUps, { status: 'pending' }),
      loadsWithNoOffers: await count(this.shipments, { hasNoOffers: true }),
      lateTrips: await count(this.shipments, { isLate: true }),
      disputes: await count(this.shipments, { isDisputed: true }),
      extrasToDecide: await count(this.proposals, { isReferred: true }),
      overdueBills: await count(this.bills, { overdue: true, side: 'client' }),
      payoutsToConfirm: await count(this.payouts, { status: 'pending' }),
      linesToMatch: await count(this.lines, { status: 'waiting' }),
      approvalsToDecide: await count(this.approvals, { status: 'pending' }),
      newMessages: await count(this.messages, { status: 'new' }),
    };
  }
}
