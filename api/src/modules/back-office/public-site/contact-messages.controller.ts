import { Body, Controller, Post, Put } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Desk } from '../../../platform/access/desk.js';
import { CurrentVisitor, type Visitor } from '../../../platform/access/visitor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { ContactMessageInput, MarkHandledInput } from './contact-message.inputs.js';
import { ContactMessageView } from './contact-message.views.js';
import { ContactMessagesService } from './contact-messages.service.js';

@Controller('contact-messages')
export class ContactMessagesController {
  constructor(private readonly messages: ContactMessagesService) {}

  @Post('create')
  @Access('anyone')
  @Command('Write to the admins', 'contact_message_sent', undefined, 201)
  @Refuses('too_many_requests')
  send(@CurrentVisitor() visitor: Visitor, @Body() input: ContactMessageInput): Promise<void> {
    return this.messages.send(visitor, input);
  }

  @Put('mark-handled/:id')
  @Access('admin')
  @Desk('support')
  @Command('Record that a message has been dealt with', 'contact_message_handled', ContactMessageView)
  @Refuses('already_decided')
  markHandled(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: MarkHandledInput,
  ): Promise<ContactMessageView> {
    return this.messages.markHandled(admin, id, input);
  }
}
