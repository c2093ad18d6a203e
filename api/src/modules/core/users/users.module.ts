import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { AccountLatch, AccountLatches } from './account-latches.js';
import { Directory } from './directory.js';
import { Erasure } from './erasure.js';
import { User } from './user.schema.js';
import { UsersService } from './users.service.js';

@Module({
  imports: [withModels(AccountLatch, User)],
  providers: [Directory, UsersService, readerOf(User), Erasure, AccountLatches],
  exports: [Directory, UsersService, readerOf(User), Erasure, AccountLatches],
})
export class UsersModule {}
