import { Injectable } from '@nestjs/common';
import {
  PROPOSAL_KINDS,
  PROPOSAL_STATUSES,
  type ProposalKind,
  type ProposalStatus,
  STAGES_OF_PROPOSAL_STATUS,
} from '../../../domain/freight/proposals.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, definedOnly } from '../../../platform/database/filters.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, FlagField, IdField } from '../../../platform/input/fields.js';
import { UsersService } from '../../core/users/users.service.js';
import { ProposalMapper } from '../../freight/proposals/proposal.mapper.js';
import { Proposal } from '../../freight/proposals/proposal.schema.js';
import { ShipmentListing } from '../../freight/shipments/shipment-listing.js';
import { AccountSearch } from './account-search.js';
import { DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { ProposalRow } from './rows.views.js';

export class ProposalsFilter extends DatedFilter {
  @ChoiceField(PROPOSAL_KINDS, { optional: true }) kind?: ProposalKind;
  @ChoiceField(PROPOSAL_STATUSES, { optional: true }) status?: ProposalStatus;
  @FlagField({ optional: true, description: 'An extra that waits for an admin.' }) isReferred?: boolean;
  @IdField({ optional: true }) shipmentId?: Id;
  @IdField({ optional: true }) clientId?: Id;
  @IdField({ optional: true }) carrierId?: Id;
}

@Injectable()
export class ProposalsResource implements Resource<Proposal, ProposalsFilter, ProposalRow> {
  constructor(
    @InjectReader(Proposal) readonly reader: Reader<Proposal>,
    private readonly shipments: ShipmentListing,
    private readonly mapper: ProposalMapper,
    private readonly users: UsersService,
    private readonly search: AccountSearch,
  ) {}

  async conditions({
    q,
    kind,
    status,
    isReferred,
    shipmentId,
    clientId,
    carrierId,
  }: ProposalsFilter): Promise<Condition<Proposal>[]> {
    return [
      await this.search.condition<Proposal>(q, ['clientId', 'carrierId'], async (query) => [
        { shipmentId: { $in: await this.shipments.idsMatching(query) } },
      ]),
      definedOnly({ kind, shipmentId, clientId, carrierId }),
      status && { stage: { $in: STAGES_OF_PROPOSAL_STATUS[status] } },
      isReferred === undefined ? undefined : { stage: isReferred ? 'referred' : { $ne: 'referred' } },
    ];
  }

  async rowsOf(admin: Actor, proposals: Proposal[]): Promise<ProposalRow[]> {
    const { items } = await this.mapper.page(admin, { items: proposals, total: 0 });
    const parties = await this.users.parties(
      proposals.flatMap(({ clientId, carrierId }) => [clientId, carrierId]),
    );
    return items.map((view) => ({
      ...withId(view),
      clientName: parties.name(toId(view.clientId)),
      carrierName: parties.name(toId(view.carrierId)),
    }));
  }
}

export const PROPOSAL_ROUTES = routesOf(ProposalsResource, {
  name: 'proposals',
  filter: ProposalsFilter,
  row: ProposalRow,
  sorts: { kind: 'kind', status: 'stage', amount: 'amountBaisa', shipmentNumber: 'shipmentId' },
  columns: [
    'shipmentNumber',
    'kind',
    'type',
    'proposedBy',
    'status',
    'stage',
    'clientName',
    'carrierName',
    { amount: 'amount' },
    { amount: 'awardedAmount' },
    'reason',
  ],
});
