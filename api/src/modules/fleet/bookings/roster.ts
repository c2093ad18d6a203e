import { Injectable } from '@nestjs/common';
import type { Model, QueryFilter } from 'mongoose';
import { addDays, type Day } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import { type ErrorKey, found, Refusal } from '../../../domain/errors.js';
import { withoutDays } from '../../../domain/fleet/availability.js';
import {
  type FleetKind,
  hasPapersThrough,
  type Paper,
  PAPER_WARNING_DAYS,
  type Papers,
  paperWarningsOf,
} from '../../../domain/fleet/fleet.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { byWordsOrPhone, definedOnly } from '../../../platform/database/filters.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, NEWEST_FIRST, type Page } from '../../../platform/database/paging.js';
import { changedBy, type Patch, patched, toUpdate } from '../../../platform/database/patch.js';
import type { ReadByIds } from '../../../platform/database/read-by-ids.js';
import { sortOf, type Sorts } from '../../../platform/database/sorting.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { Upload } from '../../../platform/input/upload.js';
import { FileLinks } from '../../core/files/file-links.js';
import { FilesService } from '../../core/files/files.service.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { BookingsService } from './bookings.service.js';
import type { FleetMember } from './fleet-member.schema.js';
import { AbsenceInput, type FleetQuery, type SortedFleetQuery } from './fleet.inputs.js';
import type { FleetMemberView } from './fleet.views.js';

export type Member = FleetMember & Papers;

/** How trucks, or drivers, differ from the other kind. */
export interface Kind<M extends Member> {
  name: FleetKind;
  model: Model<M>;
  byIds: ReadByIds<M>;
  papers: readonly Paper[];
  sorts: Sorts;
  /** The fields that follow from the others. */
  derive: (member: M) => Partial<M>;
  /** What no two in service at one carrier may share, and the field to blame. */
  identity: {
    storedAs: keyof M & string;
    field: string;
    whenTaken: ErrorKey;
    /** All the stored values that mean the same as this one, if there are several. */
    spellingsOf?: (identity: string) => string[];
  };
  /** A booked trip was checked against these. */
  fixedWhileBooked: readonly (keyof M)[];
}

function spellingsOf<M extends Member>({ identity }: Kind<M>, value: string): string[] {
  return identity.spellingsOf?.(value) ?? [value];
}

/** One condition for each paper, of which any makes a warning. */
export function expiringSoon(papers: readonly Paper[], today: Day): Record<string, { $lte: Day }>[] {
  return papers.map((paper) => ({ [paper]: { $lte: addDays(today, PAPER_WARNING_DAYS) } }));
}

/** The keeping of a carrier's trucks and drivers, which is the same for both. Inputs use the stored names. */
@Injectable()
export class Roster {
  constructor(
    private readonly bookings: BookingsService,
    private readonly files: FilesService,
    private readonly links: FileLinks,
    private readonly timeline: TimelineService,
    private readonly clock: Clock,
  ) {}

  list<M extends Member>(actor: Actor, kind: Kind<M>, query: SortedFleetQuery): Promise<Page<M>> {
    return findPage(kind.model, this.filterOf(actor, kind, query), query, sortOf(kind.sorts, query.sort));
  }

  /** The whole list, however long. */
  all<M extends Member>(actor: Actor, kind: Kind<M>, query: FleetQuery): AsyncIterable<M> {
    return kind.model
      .find(this.filterOf(actor, kind, query))
      .sort(NEWEST_FIRST)
      .lean<M[]>() as AsyncIterable<M>;
  }

  async get<M extends Member>(actor: Actor, kind: Kind<M>, id: Id): Promise<M> {
    return found(
      await (actor.role === 'admin'
        ? kind.model.findById(id).lean<M>()
        : this.find(kind, actor.accountId, id)),
    );
  }

  add<M extends Member>(actor: Actor, kind: Kind<M>, input: object): Promise<M> {
    return this.files.transaction(input, async () => {
      const member = this.draft(actor, kind, await this.withFilesAttached(actor.accountId, input));
      await this.requireUnique(kind, member);
      await this.insert(actor, kind, [member]);
      return member;
    });
  }

  /** A new member, not yet stored. */
  draft<M extends Member>(actor: Actor, kind: Kind<M>, fields: object): M {
    const own = {
      _id: newId(),
      carrierId: actor.accountId,
      isArchived: false,
      timesBooked: 0,
      created_at: this.clock.now(),
    };
    const given = { ...fields, ...own } as M;
    return { ...given, ...kind.derive(given) };
  }

  /** For members that the transaction has found to have no twins. */
  @InTransaction()
  async insert<M extends Member>(actor: Actor, kind: Kind<M>, members: M[]): Promise<void> {
    await kind.model.insertMany(members);
    await this.timeline.record(
      actor,
      ...members.map(({ _id }) => ({
        subjectType: kind.name,
        subjectId: _id,
        event: 'fleet_added' as const,
      })),
    );
  }

  /** Of these plate keys or phone numbers, those that the carrier has in service, with who has them. */
  async holdersOf<M extends Member>(
    kind: Kind<M>,
    carrierId: Id,
    identities: string[],
  ): Promise<Map<string, Id>> {
    const { storedAs } = kind.identity;
    const meant = new Map(
      identities.flatMap((each) => spellingsOf(kind, each).map((spelling) => [spelling, each])),
    );
    const filter = { carrierId, isArchived: false, [storedAs]: { $in: [...meant.keys()] } } as QueryFilter<M>;
    const members = await kind.model.find(filter).select(storedAs).lean<M[]>();
    return new Map(members.map((member) => [found(meant.get(String(member[storedAs]))), member._id]));
  }

  edit<M extends Member>(actor: Actor, kind: Kind<M>, id: Id, input: object): Promise<M> {
    return this.files.transaction(input, async () => {
      const before = await this.get(actor, kind, id);
      const patch = (await this.withFilesAttached(before.carrierId, input)) as Patch<M>;
      for (const [field, value] of Object.entries(input)) {
        if (value instanceof Upload) await this.files.release(before[field as keyof M] as string | undefined);
      }
      const fixed = changedBy(before, patch).find((field) => kind.fixedWhileBooked.includes(field));
      if (fixed && (await this.bookings.isBooked(id))) throw Refusal.at(String(fixed), 'booked_for_trip');
      return this.save(actor, kind, before, patch, 'fleet_edited');
    });
  }

  setArchived<M extends Member>(actor: Actor, kind: Kind<M>, id: Id, isArchived: boolean): Promise<M> {
    return this.files.transaction({}, async () => {
      const before = await this.get(actor, kind, id);
      if (before.isArchived === isArchived) return before;
      if (await this.bookings.isBooked(id)) throw new Refusal('booked_for_trip');
      return this.save(
        actor,
        kind,
        before,
        { isArchived } as Patch<M>,
        isArchived ? 'fleet_archived' : 'fleet_restored',
      );
    });
  }

  /** Marks days as unavailable, or frees them again. */
  setAbsent<M extends Member>(
    actor: Actor,
    kind: Kind<M>,
    id: Id,
    input: AbsenceInput,
    isAbsent: boolean,
  ): Promise<M> {
    const [{ from, to = from, reason }, today] = [input, this.clock.today()];
    if (to < from) throw Refusal.at('to', 'ends_before_start');
    if (to < today) throw Refusal.at('from', 'date_in_past');
    return this.files.transaction({}, async () => {
      const before = await this.get(actor, kind, id);
      if (isAbsent && (await this.bookings.isBooked(id, { from, to })))
        throw Refusal.at('from', 'booked_for_trip');
      const absences = [
        ...withoutDays(before.absences ?? [], { from, to }).filter((absence) => absence.to >= today),
        ...(isAbsent ? [{ from, to, ...(reason && { reason }) }] : []),
      ].sort((one, other) => one.from.localeCompare(other.from));
      if (isAbsent && absences.length > LIMITS.absencesPerMember) throw Refusal.at('from', 'too_many_items');
      return this.save(actor, kind, before, { absences } as Patch<M>, 'fleet_edited');
    });
  }

  /** The carrier's own, and not archived. */
  async requireInService<M extends Member>(kind: Kind<M>, carrierId: Id, id: Id, field: string): Promise<M> {
    const member = await this.find(kind, carrierId, id);
    if (!member) throw Refusal.at(field, `unknown_${kind.name}`);
    if (member.isArchived) throw Refusal.at(field, `${kind.name}_archived`);
    return member;
  }

  /** The carrier's own, in service, and with papers that are good through `lastDay`. */
  async requireReady<M extends Member>(kind: Kind<M>, carrierId: Id, id: Id, lastDay: Day): Promise<M> {
    const field = `${kind.name}Id`;
    const member = await this.requireInService(kind, carrierId, id, field);
    if (!hasPapersThrough(member, lastDay)) throw Refusal.at(field, 'document_expired');
    return member;
  }

  /** For a closed account. Past trips have their own copy of what they need. */
  async erase<M extends Member>({ model }: Kind<M>, carrierId: Id, fileFields: (keyof M)[]): Promise<void> {
    const own = { carrierId } as QueryFilter<M>;
    for (const member of await model.find(own).lean<M[]>()) {
      for (const field of fileFields) await this.files.release(member[field] as string | undefined);
    }
    await model.deleteMany(own);
  }

  async noteBooking<M extends Member>({ model }: Kind<M>, id: Id): Promise<void> {
    await model.findByIdAndUpdate(id, { $inc: { timesBooked: 1 } }).lean();
  }

  toView(member: Member): FleetMemberView {
    return {
      _id: member._id.toHexString(),
      carrierId: member.carrierId.toHexString(),
      picture: this.links.sign(member.picture),
      document: this.links.sign(member.document),
      warnings: paperWarningsOf(member, this.clock.today()),
      unavailable: member.absences?.filter(({ to }) => to >= this.clock.today()) ?? [],
      isArchived: member.isArchived,
      created_at: member.created_at,
    };
  }

  private filterOf<M extends Member>(actor: Actor, { papers }: Kind<M>, query: FleetQuery): QueryFilter<M> {
    return definedOnly({
      carrierId: actor.accountId,
      isArchived: query.isArchived ?? false,
      $and: query.q === undefined ? undefined : [byWordsOrPhone(query.q)],
      $or: query.hasWarnings ? expiringSoon(papers, this.clock.today()) : undefined,
    });
  }

  private async find<M extends Member>(kind: Kind<M>, carrierId: Id, id: Id): Promise<M | undefined> {
    return (await kind.byIds.of([id])).find((member) => member.carrierId.equals(carrierId));
  }

  private async save<M extends Member>(
    actor: Actor,
    kind: Kind<M>,
    before: M,
    patch: Patch<M>,
    event: TimelineEvent,
  ): Promise<M> {
    const { storedAs } = kind.identity;
    const derived = { ...patch, ...kind.derive(patched(before, patch)) };
    const spellings = spellingsOf(kind, String(patched(before, derived)[storedAs]));
    // Two spellings of one plate may both be in service from an earlier release. Each keeps its own, and stays editable.
    const keepsIdentity = !before.isArchived && spellings.includes(String(before[storedAs]));
    const changes = keepsIdentity ? { ...derived, [storedAs]: before[storedAs] } : derived;
    const member = patched(before, changes);
    if (!keepsIdentity) await this.requireUnique(kind, member);
    await kind.model.findByIdAndUpdate(member._id, toUpdate(changes)).lean();
    await this.timeline.recordOn(kind.name, member._id, actor, event, { carrierId: member.carrierId });
    return member;
  }

  private async requireUnique<M extends Member>(kind: Kind<M>, member: M): Promise<void> {
    const { model, identity } = kind;
    const twin = {
      _id: { $ne: member._id },
      carrierId: member.carrierId,
      isArchived: false,
      [identity.storedAs]: { $in: spellingsOf(kind, String(member[identity.storedAs])) },
    };
    if (!member.isArchived && (await model.exists(twin as QueryFilter<M>)))
      throw Refusal.at(identity.field, identity.whenTaken);
  }

  private async withFilesAttached(accountId: Id, input: object): Promise<object> {
    const fields: Record<string, unknown> = { ...input };
    for (const [field, value] of Object.entries(fields)) {
      if (value instanceof Upload)
        fields[field] = await this.files.attach(value, { accountIds: [accountId] });
    }
    return fields;
  }
}
