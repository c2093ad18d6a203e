import { Body, Controller, Post, Put, Req } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Duty } from '../../../platform/access/duty.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Documented, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { StartCardPaymentInput } from './card-payment.inputs.js';
import { CardPaymentView, StartedCardPaymentView } from './card-payment.views.js';
import { CardPaymentsService } from './card-payments.service.js';

@ApiTags('TopUps')
@Controller('card-payments')
export class CardPaymentsController {
  constructor(private readonly payments: CardPaymentsService) {}

  @Post('create')
  @Access('client')
  @Duty('money')
  @Command('Begin a top-up by card', 'card_payment_started', StartedCardPaymentView, 201)
  @Refuses('cards_not_set_up', 'card_amount_outside_limits', 'too_many_requests')
  start(@CurrentActor() actor: Actor, @Body() input: StartCardPaymentInput): Promise<StartedCardPaymentView> {
    return this.payments.start(actor, input);
  }

  @Put('check/:id')
  @Access('client')
  @Duty('money')
  @Command(
    'Ask the gateway how a card payment stands, which credits it if it is paid',
    'card_payment_checked',
    CardPaymentView,
  )
  @Refuses('cards_not_set_up', 'too_many_requests')
  check(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<CardPaymentView> {
    return this.payments.check(actor, id);
  }

  @Post('thawani')
  @Access('anyone')
  @Documented('For Thawani: say that a session has changed', undefined, { status: 200 })
  @ApiHeader({ name: 'thawani-signature', required: true })
  @ApiHeader({ name: 'thawani-timestamp', required: true })
  @Refuses('forbidden', 'not_found')
  hear(@Req() request: Request): Promise<void> {
    return this.payments.hear(
      Buffer.isBuffer(request.body) ? request.body.toString() : '',
      request.get('thawani-timestamp') ?? '',
      request.get('thawani-signature') ?? '',
    );
  }
}
