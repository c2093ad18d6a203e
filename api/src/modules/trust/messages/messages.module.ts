import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { ContractingModule } from '../../contracts/contracting.module.js';
import { FreightModule } from '../../freight/freight.module.js';
import { InboxService } from './inbox.service.js';
import { MessageArchive } from './message-archive.js';
import { MessageMapper } from './message.mapper.js';
import { Message } from './message.schema.js';
import { MessagesController } from './messages.controller.js';
import { MessagesService } from './messages.service.js';
import { ThreadNotices } from './thread-notices.js';
import { ThreadSubjects } from './thread-subjects.js';
import { Thread } from './thread.schema.js';
import { ThreadsController } from './threads.controller.js';
import { ThreadsService } from './threads.service.js';

@Module({
  imports: [withModels(Thread, Message), ContractingModule, FreightModule],
  controllers: [ThreadsController, MessagesController],
  providers: [
    InboxService,
    MessageArchive,
    MessageMapper,
    MessagesService,
    ThreadNotices,
    ThreadSubjects,
    ThreadsService,
  ],
  exports: [MessageArchive],
})
export class MessagesModule {}
