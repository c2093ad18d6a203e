import { applyDecorators, SetMetadata } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import { type AdminDuty, servesAt } from '../../domain/accounts/admin-duties.js';
import { Refusal } from '../../domain/errors.js';
import { type DutyName, hasDuty } from '../../domain/accounts/teams.js';
import type { Actor } from './actor.js';

export const DUTY_RULE = Symbol('duty rule');

/**
 * `@Access` says which accounts may call a route, and this who within them. Without it a GET is
 * `reading` and any other method is `operations`.
 */
export function Duty(duty: Exclude<DutyName, 'reading' | 'operations'>): MethodDecorator {
  return applyDecorators(SetMetadata(DUTY_RULE, duty), ApiExtension('x-duty', duty));
}

export function requireDuty({ seat, apiKey }: Actor, isRead: boolean, declared: DutyName | undefined): void {
  if (seat === 'read_only' && !isRead) throw new Refusal('read_only_key');
  if (!hasDuty(seat, declared ?? (isRead ? 'reading' : 'operations')))
    throw new Refusal(apiKey ? 'closed_to_keys' : 'not_your_role');
}

export function requireDesk({ adminDuty }: Actor, desk: AdminDuty): void {
  if (!servesAt(desk, adminDuty)) throw new Refusal('not_your_role');
}

/** Every move of a workflow is `operations`, so the other seats are offered none. */
export function actionsOpenTo<Action>(
  { seat, adminDuty }: Actor,
  actions: readonly Action[],
): readonly Action[] {
  return hasDuty(seat, 'operations') && servesAt('operations', adminDuty) ? actions : [];
}
