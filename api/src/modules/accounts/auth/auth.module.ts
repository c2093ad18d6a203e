import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { FleetModule } from '../../fleet/fleet.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { AuthController } from './auth.controller.js';
import { PasswordReset, PhoneCode, Session } from './auth.schema.js';
import { AuthService } from './auth.service.js';
import { EmailChecks } from './email-checks.js';
import { JwtStrategy } from './jwt.strategy.js';
import { Lockout } from './lockout.js';
import { PasswordResetService } from './password-reset.service.js';
import { PhoneAuthController } from './phone-auth.controller.js';
import { PhoneCodes } from './phone-codes.js';
import { RegistrationService } from './registration.service.js';
import { SessionsService } from './sessions.service.js';
import { UserAdminController } from './user-admin.controller.js';
import { UserAdminService } from './user-admin.service.js';

@Module({
  imports: [withModels(Session, PasswordReset, PhoneCode), LedgerModule, FleetModule],
  exports: [AuthService, EmailChecks, Lockout, PasswordResetService, PhoneCodes, SessionsService],
  controllers: [AuthController, PhoneAuthController, UserAdminController],
  providers: [
    AuthService,
    EmailChecks,
    JwtStrategy,
    Lockout,
    PasswordResetService,
    PhoneCodes,
    RegistrationService,
    SessionsService,
    UserAdminService,
  ],
})
export class AuthModule {}
