import { Module } from '@nestjs/common';
import { FleetModule } from '../../fleet/fleet.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { AuthModule } from '../auth/auth.module.js';
import { AccountEditing } from './account-editing.js';
import { DevicesService } from './devices.service.js';
import { GuardedChanges } from './guarded-changes.js';
import { PasswordChangeService } from './password-change.service.js';
import { ProfileController } from './profile.controller.js';
import { ProfileService } from './profile.service.js';
import { ReachController } from './reach.controller.js';
import { ReachService } from './reach.service.js';
import { SecondFactorController } from './second-factor.controller.js';
import { SecondFactorService } from './second-factor.service.js';
import { SecurityNotices } from './security-notices.js';

@Module({
  imports: [LedgerModule, FleetModule, AuthModule],
  controllers: [ProfileController, ReachController, SecondFactorController],
  providers: [
    ProfileService,
    AccountEditing,
    DevicesService,
    GuardedChanges,
    PasswordChangeService,
    ReachService,
    SecondFactorService,
    SecurityNotices,
  ],
  exports: [AccountEditing, DevicesService, ReachService, SecurityNotices],
})
export class ProfileModule {}
