import { Injectable } from '@nestjs/common';
import { TENDER_STATUSES, type TenderStatus } from '../../../domain/contracts/tenders.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Condition, definedOnly, matchingWords } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { withStatus } from '../../contracts/tenders/tender-situation.js';
import { TenderMapper } from '../../contracts/tenders/tender.mapper.js';
import { Tender } from '../../contracts/tenders/tender.schema.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import { AccountSearch } from './account-search.js';
import { asStored, DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { TenderRow } from './rows.views.js';

export class TendersFilter extends DatedFilter {
  @ChoiceField(TENDER_STATUSES, { optional: true }) status?: TenderStatus;
  @IdField({ optional: true }) clientId?: Id;
}

@Injectable()
export class TendersResource implements Resource<Tender, TendersFilter, TenderRow> {
  constructor(
    @InjectReader(Tender) readonly reader: Reader<Tender>,
    private readonly mapper: TenderMapper,
    private readonly search: AccountSearch,
    private readonly clock: Clock,
  ) {}

  async conditions({ q, status, clientId }: TendersFilter): Promise<Condition<Tender>[]> {
    return [
      await this.search.condition<Tender>(q, ['clientId'], (query) => [
        { searchWords: matchingWords(query) },
      ]),
      definedOnly({ clientId }),
      status && withStatus(status, this.clock.now()),
    ];
  }

  async rowsOf(admin: Actor, tenders: Tender[]): Promise<TenderRow[]> {
    const { items } = await this.mapper.page(admin, { items: tenders, total: 0 });
    return items.map((view) => ({ ...withId(view), clientName: displayNameOf(view.client) }));
  }
}

export const TENDER_ROUTES = routesOf(TendersResource, {
  name: 'tenders',
  filter: TendersFilter,
  row: TenderRow,
  sorts: { ...asStored('number', 'title', 'status', 'closesAt'), startDate: 'startDay' },
  columns: [
    'number',
    'title',
    'status',
    'clientName',
    'laneCount',
    'loadsPerMonth',
    'numberBids',
    'closesAt',
    'startDate',
    'contractDuration',
  ],
});
