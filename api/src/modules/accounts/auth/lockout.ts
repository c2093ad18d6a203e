import { Injectable } from '@nestjs/common';
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import { UsersService } from '../../core/users/users.service.js';
import { SessionsService } from './sessions.service.js';

/** Marks a method that ends a way into an account which its module has opened. */
export const OnLockout = defineHook<Id>();

/** Ends every way into an account that is blocked or closed. */
@Injectable()
export class Lockout {
  constructor(
    private readonly users: UsersService,
    private readonly sessions: SessionsService,
    private readonly hooks: Hooks,
  ) {}

  @InTransaction()
  async apply(accountId: Id): Promise<void> {
    const userIds = [accountId, ...(await this.users.colleaguesOf([accountId])).map(({ _id }) => _id)];
    for (const userId of userIds) await this.sessions.endAll(userId);
    await this.hooks.run(OnLockout, accountId);
  }
}
