import { Body, Controller, Get, Put } from '@nestjs/common';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Reads, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { BookOrderInput, CancelOrderInput } from './order.inputs.js';
import { OrderView } from './order.views.js';
import { OrdersService } from './orders.service.js';

@Controller('orders')
export class OrdersController {
  constructor(private readonly orders: OrdersService) {}

  @Get(':id')
  @Access('signed-in')
  @Reads('Read how far an order is covered', OrderView)
  read(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<OrderView> {
    return this.orders.read(actor, id);
  }

  @Put('book-now/:id')
  @Access('carrier')
  @Command(
    "Take loads of an order at its client's price, and name their trucks later",
    'order_booked',
    OrderView,
  )
  @Refuses(
    shipmentWorkflow.refusalsOf('book_without_truck'),
    'shipment_changed',
    'too_many_trucks',
    'no_fitting_truck',
    'too_few_trucks',
  )
  book(@CurrentActor() actor: Actor, @IdParam() id: Id, @Body() input: BookOrderInput): Promise<OrderView> {
    return this.orders.book(actor, id, input);
  }

  @Put('cancel/:id')
  @Access('client', 'admin')
  @Command('Cancel the loads of an order that are not covered yet', 'order_cancelled', OrderView)
  @Refuses('shipment_closed')
  cancel(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: CancelOrderInput,
  ): Promise<OrderView> {
    return this.orders.cancelUncovered(actor, id, input);
  }
}
