import { Injectable } from '@nestjs/common';
import { toRials } from '../../../domain/core/money.js';
import { type Role, ROLES } from '../../../domain/core/roles.js';
import {
  SUBJECT_TYPES,
  type SubjectType,
  TIMELINE_EVENTS,
  type TimelineEvent,
} from '../../../domain/core/timeline.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, containing, definedOnly, whether } from '../../../platform/database/filters.js';
import { type Id, lookupIn } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, IdField, FlagField } from '../../../platform/input/fields.js';
import { FileLinks } from '../../core/files/file-links.js';
import { TimelineRow } from '../../core/timeline/timeline.schema.js';
import { Parties } from '../../core/users/user.mappers.js';
import { displayNameOf, User } from '../../core/users/user.schema.js';
import { AccountSearch } from './account-search.js';
import { AuditSubjects } from './audit-subjects.js';
import { DATE } from './exporter.js';
import { asStored, DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import type { Resource } from './resource.js';
import { AuditRow } from './rows.views.js';

export class AuditFilter extends DatedFilter {
  @ChoiceField(TIMELINE_EVENTS, { optional: true }) event?: TimelineEvent;
  @ChoiceField(SUBJECT_TYPES, { optional: true }) subjectType?: SubjectType;
  @IdField({ optional: true }) subjectId?: Id;
  @IdField({ optional: true }) actorId?: Id;
  @ChoiceField(ROLES, { optional: true }) actorRole?: Role;
  @FlagField({ optional: true, description: 'An admin acted for the account.' }) isByLuban?: boolean;
}

function accountRoleOf(user: User | undefined): Role | undefined {
  return user?.teamRole ? undefined : user?.role;
}

function personIn(
  { actorUserId, actorAccountId, apiKeyId }: TimelineRow,
  parties: Parties,
): string | undefined {
  return actorUserId && actorAccountId && !apiKeyId
    ? parties.personName(actorUserId, actorAccountId)
    : undefined;
}

/** The timelines of all records, with the names of the admins, colleagues and keys that acted. */
@Injectable()
export class AuditResource implements Resource<TimelineRow, AuditFilter, AuditRow> {
  constructor(
    @InjectReader(TimelineRow) readonly reader: Reader<TimelineRow>,
    @InjectReader(User) private readonly users: Reader<User>,
    private readonly subjects: AuditSubjects,
    private readonly search: AccountSearch,
    private readonly links: FileLinks,
  ) {}

  async conditions({
    q,
    event,
    subjectType,
    subjectId,
    actorId,
    actorRole,
    isByLuban,
  }: AuditFilter): Promise<Condition<TimelineRow>[]> {
    return [
      await this.search.condition<TimelineRow>(
        q,
        ['actorAccountId', 'actorUserId', 'subjectId'],
        async (query) => [
          { subjectId: { $in: await this.subjects.idsMatching(query) } },
          { reason: containing(query) },
        ],
      ),
      definedOnly({ event, subjectType, subjectId, actorAccountId: actorId, actorRole }),
      whether<TimelineRow>(isByLuban, { isByLuban: true }),
    ];
  }

  async rowsOf(_admin: Actor, rows: TimelineRow[]): Promise<AuditRow[]> {
    const userIds = rows
      .flatMap((row) => [row.actorAccountId, row.actorUserId, row.carrierId, row.subjectId])
      .filter((id) => id !== undefined);
    const [users, subjectNameOf] = await Promise.all([
      this.users.byIds(userIds),
      this.subjects.namesIn(rows),
    ]);
    const userOf = lookupIn(users);
    const nameOf = (id: Id | undefined): string | undefined => {
      const user = id && userOf(id);
      return user && displayNameOf(user);
    };
    const parties = new Parties(users);
    return rows.map((row) => ({
      id: row._id.toHexString(),
      event: row.event,
      subjectType: row.subjectType,
      subjectId: row.subjectId.toHexString(),
      subjectName: subjectNameOf(row.subjectId) ?? nameOf(row.subjectId),
      subjectRole: accountRoleOf(userOf(row.subjectId)),
      actorId: row.actorAccountId?.toHexString(),
      actorRole: row.actorRole,
      actorName: nameOf(row.actorAccountId) ?? row.driverName,
      personName: personIn(row, parties),
      isByLuban: row.isByLuban,
      actingReason: row.actingReason,
      apiKeyName: row.apiKeyName,
      carrierId: row.carrierId?.toHexString(),
      carrierName: nameOf(row.carrierId),
      price: row.priceBaisa === undefined ? undefined : toRials(row.priceBaisa),
      reason: row.reason,
      file: this.links.sign(row.file),
      values: row.values,
      created_at: row.created_at,
    }));
  }
}

export const AUDIT_ROUTES = routesOf(AuditResource, {
  name: 'audit',
  filter: AuditFilter,
  row: AuditRow,
  sorts: asStored('event', 'subjectType', 'actorRole'),
  columns: [
    DATE,
    'event',
    'subjectType',
    'subjectName',
    'actorName',
    'personName',
    'apiKeyName',
    'actorRole',
    'carrierName',
    { amount: 'price' },
    'reason',
    { heading: 'values', of: (row) => row.values && JSON.stringify(row.values) },
    { file: 'file' },
    'isByLuban',
    'actingReason',
  ],
});
