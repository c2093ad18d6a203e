import { Controller, Get, Header, Param, Post, Req } from '@nestjs/common';
import { ApiHeader, ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import type { PhoneChannel } from '../../../domain/core/channels.js';
import { Refusal } from '../../../domain/errors.js';
import { Access } from '../../../platform/access/access.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Documented, Refuses } from '../../../platform/http/answers.js';
import { Channels } from './channels.js';
import { Outcomes } from './outcomes.js';
import type { StatusReport } from './providers/provider-call.js';
import { Twilio } from './providers/twilio.js';
import { WhatsApp } from './providers/whatsapp.js';

/** Where providers say what became of a message. These calls are theirs, and in their formats. */
@ApiTags('Notifications')
@Controller('message-statuses')
export class StatusesController {
  constructor(
    private readonly channels: Channels,
    private readonly outcomes: Outcomes,
    private readonly transactions: Transactions,
  ) {}

  @Get('whatsapp')
  @Access('anyone')
  @Documented('For Meta: confirm this address, by echoing the challenge', undefined, {
    status: 200,
    content: { 'text/plain': { schema: { type: 'string' } } },
  })
  @ApiQuery({ name: 'hub.verify_token', type: String })
  @ApiQuery({ name: 'hub.challenge', type: String })
  @Refuses('forbidden', 'not_found')
  @Header('Content-Type', 'text/plain')
  confirmAddress(@Req() { query }: Request): string {
    const [token, challenge] = [query['hub.verify_token'], query['hub.challenge']];
    const whatsApp = this.whatsApp();
    if (typeof token !== 'string' || typeof challenge !== 'string' || !whatsApp.isOurs(token))
      throw new Refusal('forbidden');
    return challenge;
  }

  @Post('whatsapp')
  @Access('anyone')
  @Documented('For Meta: report the statuses of WhatsApp messages', undefined, { status: 200 })
  @ApiHeader({ name: 'X-Hub-Signature-256', required: true })
  @Refuses('forbidden', 'not_found')
  hearWhatsApp(@Req() request: Request): Promise<void> {
    const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
    return this.record('whatsapp', this.whatsApp().reportsIn(body, request.get('X-Hub-Signature-256') ?? ''));
  }

  @Post('sms/:messageId')
  @Access('anyone')
  @Documented('For Twilio: report the status of an SMS', undefined, { status: 204 })
  @ApiHeader({ name: 'X-Twilio-Signature', required: true })
  @Refuses('forbidden', 'not_found')
  hearTwilio(@Param('messageId') messageId: string, @Req() request: Request): Promise<void> {
    const { sms } = this.channels;
    if (!(sms instanceof Twilio)) throw new Refusal('not_found');
    const form = (request.body ?? {}) as Record<string, unknown>;
    return this.record('sms', sms.reportsIn(messageId, form, request.get('X-Twilio-Signature') ?? ''));
  }

  private whatsApp(): WhatsApp {
    const { whatsapp } = this.channels;
    if (!(whatsapp instanceof WhatsApp)) throw new Refusal('not_found');
    return whatsapp;
  }

  private async record(channel: PhoneChannel, reports: StatusReport[]): Promise<void> {
    for (const report of reports)
      await this.transactions.repeatable(() => this.outcomes.ofReport(channel, report));
  }
}
