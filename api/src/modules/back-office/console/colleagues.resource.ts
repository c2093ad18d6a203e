import { Injectable } from '@nestjs/common';
import { COLLEAGUE_ROLES, type ColleagueRole } from '../../../domain/accounts/teams.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, definedOnly, matchingWords } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { toColleagueView } from '../../accounts/teams/team.mappers.js';
import { type Colleague, personNameOf, PRESENT_COLLEAGUES, User } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { DATE } from './exporter.js';
import { asStored, DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { ColleagueRow } from './rows.views.js';

export class ColleaguesFilter extends DatedFilter {
  @IdField({ optional: true }) accountId?: Id;
  @ChoiceField(COLLEAGUE_ROLES, { optional: true }) teamRole?: ColleagueRole;
}

@Injectable()
export class ColleaguesResource implements Resource<Colleague, ColleaguesFilter, ColleagueRow> {
  constructor(
    @InjectReader(User) readonly reader: Reader<Colleague>,
    private readonly users: UsersService,
  ) {}

  conditions({ q, accountId, teamRole }: ColleaguesFilter): Promise<Condition<Colleague>[]> {
    return Promise.resolve([
      PRESENT_COLLEAGUES,
      definedOnly({ accountId, teamRole, searchWords: matchingWords(q) }),
    ]);
  }

  async rowsOf(_admin: Actor, colleagues: Colleague[]): Promise<ColleagueRow[]> {
    const parties = await this.users.parties(colleagues.map(({ accountId }) => accountId));
    return colleagues.map((colleague) => ({
      ...withId(toColleagueView(colleague)),
      name: personNameOf(colleague),
      accountName: parties.name(colleague.accountId),
      hasSecondFactor: colleague.hasSecondFactor ?? false,
    }));
  }
}

export const COLLEAGUE_ROUTES = routesOf(ColleaguesResource, {
  name: 'colleagues',
  filter: ColleaguesFilter,
  row: ColleagueRow,
  sorts: { name: 'sortName', ...asStored('email', 'teamRole', 'lastSignInAt') },
  columns: [DATE, 'name', 'email', 'teamRole', 'accountName'],
});
