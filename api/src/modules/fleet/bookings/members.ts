import { Inject } from '@nestjs/common';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import type { Patch } from '../../../platform/database/patch.js';
import { AbsenceInput, type SortedFleetQuery } from './fleet.inputs.js';
import { type Kind, type Member, Roster } from './roster.js';

/** What a carrier does with its trucks and with its drivers alike. A kind says how it is stored and shown. */
export abstract class Members<M extends Member, View, Input extends object> {
  @Inject() protected readonly roster!: Roster;
  abstract readonly kind: Kind<M>;
  abstract toView(member: M): View;

  async listMine(actor: Actor, query: SortedFleetQuery): Promise<Page<View>> {
    const { items, total } = await this.roster.list(actor, this.kind, query);
    return { items: items.map((member) => this.toView(member)), total };
  }

  async read(actor: Actor, id: Id): Promise<View> {
    return this.toView(await this.roster.get(actor, this.kind, id));
  }

  async create(actor: Actor, input: Input): Promise<View> {
    return this.toView(await this.roster.add(actor, this.kind, input));
  }

  async update(actor: Actor, id: Id, input: Patch<Input>): Promise<View> {
    return this.toView(await this.roster.edit(actor, this.kind, id, input));
  }

  async setArchived(actor: Actor, id: Id, isArchived: boolean): Promise<View> {
    return this.toView(await this.roster.setArchived(actor, this.kind, id, isArchived));
  }

  async setAbsent(actor: Actor, id: Id, input: AbsenceInput, isAbsent: boolean): Promise<View> {
    return this.toView(await this.roster.setAbsent(actor, this.kind, id, input, isAbsent));
  }
}
