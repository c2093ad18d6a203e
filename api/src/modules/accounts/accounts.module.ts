import { Module } from '@nestjs/common';
import { ApiKeysModule } from './api-keys/api-keys.module.js';
import { AuthModule } from './auth/auth.module.js';
import { CompanyPapersModule } from './company-papers/company-papers.module.js';
import { ProfileModule } from './profile/profile.module.js';
import { TeamsModule } from './teams/teams.module.js';

const MODULES = [AuthModule, ProfileModule, TeamsModule, ApiKeysModule, CompanyPapersModule];

@Module({ imports: MODULES, exports: MODULES })
export class AccountsModule {}
