import { Controller, Delete, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { UnsubscribeLinks } from './unsubscribe-links.js';

/** Outside the API's prefix: a mail program posts to the same address that a person opens as a page. */
@ApiTags('Notifications')
@Controller('unsubscribe')
export class UnsubscribeController {
  constructor(private readonly links: UnsubscribeLinks) {}

  @Post(':token')
  @Access('anyone')
  @Command(
    "Turn off the topic of an e-mail, or a number's WhatsApp and SMS, by the link that came with one",
    'unsubscribed',
  )
  @Refuses('not_found')
  unsubscribe(@Param('token') token: string): Promise<void> {
    return this.links.follow(token);
  }

  @Delete(':token')
  @Access('anyone')
  @Command("Turn a number's WhatsApp and SMS on again, by the same link", 'resubscribed')
  @Refuses('not_found')
  resubscribe(@Param('token') token: string): Promise<void> {
    return this.links.undo(token);
  }
}
