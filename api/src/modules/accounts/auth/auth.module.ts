import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { FleetModule } from '../../fleet/fleet.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { ActingFor } from './acting-for.js';
import { AuthController } from './auth.controller.js';
import { PasswordReset, PhoneCode, SecondFactor, Session } from './auth.schema.js';
import { AuthService } from './auth.service.js';
import { EmailChecks } from './email-checks.js';
import { JwtStrategy } from './jwt.strategy.js';
import { Lockout } from './lockout.js';
import { PasswordResetService } from './password-reset.service.js';
import { PhoneAuthController } from './phone-auth.controller.js';
import { PhoneCodes } from './phone-codes.js';
import { RegistrationService } from './registration.service.js';
import { SecondFactors } from './second-factors.js';
import { SessionsService } from './sessions.service.js';
import { UserAdminController } from './user-admin.controller.js';
import { UserAdminService } from './user-admin.service.js';

@Module({
  imports: [withModels(Session, PasswordReset, PhoneCode, SecondFactor), LedgerModule, FleetModule],
  exports: [
    AuthService,
    EmailChecks,
    Lockout,
    PasswordResetService,
    PhoneCodes,
    RegistrationService,
    SecondFactors,
    SessionsService,
  ],
  controllers: [AuthController, PhoneAuthController, UserAdminController],
  providers: [
    ActingFor,
    AuthService,
    EmailChecks,
    JwtStrategy,
    Lockout,
    PasswordResetService,
    PhoneCodes,
    RegistrationService,
    SecondFactors,
    SessionsService,
    UserAdminService,
  ],
})
export class AuthModule {}
