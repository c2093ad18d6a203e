import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { Request } from 'express';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { extended } from '../../../domain/core/extended.js';
import type { SignedInActor } from '../../../platform/access/actor.js';
import { requestedLanguage } from '../../../platform/access/visitor.js';
import { toId } from '../../../platform/database/ids.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { actorOf } from '../../core/users/user.mappers.js';
import { ActingFor } from './acting-for.js';
import { SessionsService, type TokenClaims } from './sessions.service.js';

const bearerTokenOf = ExtractJwt.fromAuthHeaderAsBearerToken();

@Injectable()
export class JwtStrategy extends PassportStrategy(Strategy) {
  constructor(
    private readonly sessions: SessionsService,
    private readonly settings: SettingsService,
    private readonly acting: ActingFor,
  ) {
    super({
      jwtFromRequest: bearerTokenOf,
      // The types of passport-jwt leave out the KeyObject that it passes on.
      secretOrKey: sessions.signingKey as unknown as Buffer,
      algorithms: ['HS256'],
      // The session holds the same moment, and is checked against our own clock.
      ignoreExpiration: true,
      passReqToCallback: true,
    });
  }

  async validate(request: Request, claims: TokenClaims): Promise<SignedInActor | undefined> {
    const sessionId = toId(claims.sid);
    const user = await this.sessions.userOf(sessionId, toId(claims.sub));
    const token = bearerTokenOf(request);
    if (!user || !token) return undefined;
    const actor = actorOf(user);
    return extended(actor, {
      lang: requestedLanguage(request) ?? user.lang,
      lacksSecondFactor:
        user.role === 'admin' &&
        !user.hasSecondFactor &&
        (await this.settings.current()).adminsNeedSecondFactor,
      self: user,
      sessionId,
      token,
      isStillAdmitted: async () => (await this.sessions.userOf(sessionId, user._id)) !== undefined,
      ...(await this.acting.seatIn(request, actor)),
    });
  }
}
