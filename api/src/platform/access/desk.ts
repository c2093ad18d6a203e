import { applyDecorators, SetMetadata } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { AdminDuty } from '../../domain/accounts/admin-duties.js';

export const DESK_RULE = Symbol('desk rule');
export const BEFORE_SECOND_FACTOR = Symbol('before the second factor');

/** Which admins may call a route. Without it a GET or a `personal` route is `support`'s, and any other is `operations`'. */
export function Desk(desk: Exclude<AdminDuty, 'operations'>): MethodDecorator {
  return applyDecorators(SetMetadata(DESK_RULE, desk), ApiExtension('x-desk', desk));
}

/** Open, like the `personal` routes, to an admin who has yet to add a second factor. */
export function BeforeSecondFactor(): MethodDecorator {
  return SetMetadata(BEFORE_SECOND_FACTOR, true);
}
