import { Injectable } from '@nestjs/common';
import { after, DAY_MS } from '../../domain/core/calendar.js';
import { Refusal } from '../../domain/errors.js';
import type { EntryKind } from '../../domain/ledger/books.js';
import type { Actor } from '../../platform/access/actor.js';
import { Clock } from '../../platform/clock.js';
import type { Id } from '../../platform/database/ids.js';
import { SettingsService } from '../core/settings/settings.service.js';
import { LedgerQueries } from './ledger-queries.js';

export interface ManualMovement {
  kind: EntryKind;
  accountId: Id;
  amountBaisa: number;
}

/** Says which movements of money one admin may not make alone. */
@Injectable()
export class SecondAdmin {
  constructor(
    private readonly settings: SettingsService,
    private readonly entries: LedgerQueries,
    private readonly clock: Clock,
  ) {}

  /** Without a movement, it asks about what needs approval at any size. A day's movements count together, so that splitting one gains nothing. */
  async isNeeded(admin: Actor | 'system', movement?: ManualMovement): Promise<boolean> {
    if (admin === 'system' || admin.isApproving) return false;
    const { secondAdminApproves, approvalAboveBaisa } = await this.settings.current();
    if (!secondAdminApproves || !movement) return secondAdminApproves;
    const { kind, accountId, amountBaisa } = movement;
    const earlier = await this.entries.recordedSince(accountId, kind, after(this.clock.now(), -DAY_MS));
    const own = earlier.flatMap(({ lines }) => lines.filter((line) => line.accountId?.equals(accountId)));
    return own.reduce((sum, { debitBaisa }) => sum + Math.abs(debitBaisa), amountBaisa) > approvalAboveBaisa;
  }

  /** A credit limit can be spent like a balance. */
  async requireNoneForLimit(admin: Actor, limitBaisa: number): Promise<void> {
    if (limitBaisa > (await this.settings.current()).approvalAboveBaisa) await this.requireNone(admin);
  }

  async requireNone(admin: Actor | 'system', movement?: ManualMovement): Promise<void> {
    if (await this.isNeeded(admin, movement)) throw new Refusal('approval_required');
  }
}
