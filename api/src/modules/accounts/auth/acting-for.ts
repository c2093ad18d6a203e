import { unescape } from 'node:querystring';
import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { LIMITS } from '../../../domain/core/limits.js';
import { Refusal } from '../../../domain/errors.js';
import { ACTING_FOR, ACTING_REASON } from '../../../platform/access/acting.js';
import type { Actor } from '../../../platform/access/actor.js';
import { requireDesk } from '../../../platform/access/duty.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { IdField, TextField } from '../../../platform/input/fields.js';
import { readInput } from '../../../platform/input/read-input.js';
import { UsersService } from '../../core/users/users.service.js';

class ActingInput {
  @IdField() actingFor!: Id;
  @TextField({ optional: true, multiline: true, maxLength: LIMITS.reasonLength }) actingReason?: string;
}

/** Gives an admin the seat of an account's operator for one call. The guard allows that on a few routes only. */
@Injectable()
export class ActingFor {
  constructor(private readonly users: UsersService) {}

  async seatIn(request: Request, admin: Actor): Promise<Partial<Actor>> {
    const [sent, why = ''] = [request.get(ACTING_FOR), request.get(ACTING_REASON)];
    if (sent === undefined) return {};
    if (admin.role !== 'admin') throw new Refusal('forbidden');
    requireDesk(admin, 'operations');
    const { actingFor, actingReason: reason } = readInput(ActingInput, {
      actingFor: sent,
      actingReason: unescape(why),
    });
    const account = await this.users.byId(actingFor);
    if (!account || account.teamRole || account.role === 'admin' || account.closedAt)
      throw new Refusal('not_found');
    if (account.isBlocked) throw new Refusal('account_blocked');
    if (!reason && !account.letsLubanAct) throw Refusal.at('actingReason', 'required');
    return {
      accountId: actingFor,
      role: account.role,
      seat: 'operator',
      byLuban: { actId: newId(), reason },
    };
  }
}
