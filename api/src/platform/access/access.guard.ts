import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { AuthGuard } from '@nestjs/passport';
import type { AdminDuty } from '../../domain/accounts/admin-duties.js';
import { Refusal } from '../../domain/errors.js';
import { AREAS, mayEnter } from '../../domain/core/roles.js';
import type { DutyName } from '../../domain/accounts/teams.js';
import { ACCESS_RULE, type Audience } from './access.js';
import { ACTING_RULE } from './acting.js';
import type { Actor } from './actor.js';
import { BEFORE_SECOND_FACTOR, DESK_RULE } from './desk.js';
import { DUTY_RULE, requireDesk, requireDuty } from './duty.js';

/** Puts the token's actor on the request, and leaves it to the access rule whether one is needed. */
class BearerAuthentication extends AuthGuard(['jwt', 'api-key']) {
  override handleRequest<User>(error: Error | null, user: User | false): User {
    if (error) throw error;
    return (user || undefined) as User;
  }
}

@Injectable()
export class AccessGuard implements CanActivate {
  private readonly authentication = new BearerAuthentication();

  constructor(private readonly reflector: Reflector) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const audiences = this.reflector.get<Audience[] | undefined>(ACCESS_RULE, context.getHandler());
    if (!audiences) throw new Refusal('forbidden');
    if (audiences.includes('anyone')) return true;

    await this.authentication.canActivate(context);
    const { user: actor, method } = context.switchToHttp().getRequest<{ user?: Actor; method: string }>();
    const duty = this.reflector.get<DutyName | undefined>(DUTY_RULE, context.getHandler());
    const isPersonal = duty === 'personal';
    if (
      actor?.lacksSecondFactor &&
      !isPersonal &&
      !this.reflector.get(BEFORE_SECOND_FACTOR, context.getHandler())
    )
      throw new Refusal('second_factor_missing');
    if (actor?.byLuban && !this.reflector.get(ACTING_RULE, context.getHandler()))
      throw new Refusal('not_for_acting');
    if (audiences.includes('token-optional')) return true;

    if (!actor) throw new Refusal('invalid_token');
    const isInArea = AREAS.some((area) => audiences.includes(area) && mayEnter(actor.role, area));
    if (!isInArea && !audiences.includes('signed-in')) throw new Refusal('forbidden');
    const isRead = method === 'GET' || method === 'HEAD';
    requireDuty(actor, isRead, duty);
    const desk = this.reflector.get<AdminDuty | undefined>(DESK_RULE, context.getHandler());
    requireDesk(actor, desk ?? (isRead || isPersonal ? 'support' : 'operations'));
    return true;
  }
}
