import { Injectable } from '@nestjs/common';
import {
  PAPER_KINDS,
  PAPER_STATUSES,
  type PaperKind,
  type PaperStatus,
} from '../../../domain/accounts/company-papers.js';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, definedOnly } from '../../../platform/database/filters.js';
import { type Id, lookupIn } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { CompanyPaper } from '../../accounts/company-papers/company-paper.schema.js';
import { CompanyPapersService } from '../../accounts/company-papers/company-papers.service.js';
import { etagOf } from '../../accounts/profile/account-editing.js';
import { displayNameOf, User } from '../../core/users/user.schema.js';
import { AccountSearch } from './account-search.js';
import { DATE } from './exporter.js';
import { DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { CompanyPaperRow } from './rows.views.js';

export class CompanyPapersFilter extends DatedFilter {
  @IdField({ optional: true }) accountId?: Id;
  @ChoiceField(PAPER_KINDS, { optional: true }) kind?: PaperKind;
  @ChoiceField(PAPER_STATUSES, { optional: true }) status?: PaperStatus;
}

@Injectable()
export class CompanyPapersResource implements Resource<CompanyPaper, CompanyPapersFilter, CompanyPaperRow> {
  constructor(
    @InjectReader(CompanyPaper) readonly reader: Reader<CompanyPaper>,
    @InjectReader(User) private readonly users: Reader<User>,
    private readonly papers: CompanyPapersService,
    private readonly search: AccountSearch,
  ) {}

  async conditions({ q, accountId, kind, status }: CompanyPapersFilter): Promise<Condition<CompanyPaper>[]> {
    return [
      await this.search.condition<CompanyPaper>(q, ['accountId']),
      definedOnly({ accountId, kind, status }),
    ];
  }

  async rowsOf(_admin: Actor, papers: CompanyPaper[]): Promise<CompanyPaperRow[]> {
    const carrierOf = lookupIn(await this.users.byIds(papers.map(({ accountId }) => accountId)));
    return papers.map((paper) => {
      const carrier = found(carrierOf(paper.accountId));
      const { crNumber, companyLocation, vatNumber, isVerified = false } = carrier;
      const details = {
        accountName: displayNameOf(carrier),
        crNumber,
        companyLocation,
        vatNumber,
        isVerified,
      };
      return { ...withId(this.papers.toView(paper, carrier)), ...details, etag: etagOf(carrier) };
    });
  }
}

export const COMPANY_PAPER_ROUTES = routesOf(CompanyPapersResource, {
  name: 'company-papers',
  filter: CompanyPapersFilter,
  row: CompanyPaperRow,
  sorts: { kind: 'kind', status: 'status', expiresOn: 'expiresOn' },
  columns: [DATE, 'accountName', 'crNumber', 'kind', 'status', 'expiresOn', 'reason'],
});
