import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { AnswerInput, AskInput } from './question.inputs.js';
import { LoadQuestionView } from './question.views.js';
import { QuestionsService } from './questions.service.js';

@Controller('questions')
export class QuestionsController {
  constructor(private readonly questions: QuestionsService) {}

  @Get('shipment/:id')
  @Access('signed-in')
  @Lists(
    "List the questions on a load's order: all for its client, and for a carrier its own and the published ones",
    LoadQuestionView,
  )
  list(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: PageQuery,
  ): Promise<Page<LoadQuestionView>> {
    return this.questions.list(actor, id, query);
  }

  @Post('create')
  @Access('carrier')
  @Command('Ask the client about a load that is receiving offers', 'question_asked', LoadQuestionView, 201)
  @Refuses(shipmentWorkflow.refusalsOf('bid'), 'not_found', 'too_many_questions', 'too_many_requests')
  ask(@CurrentActor() actor: Actor, @Body() input: AskInput): Promise<LoadQuestionView> {
    return this.questions.ask(actor, input);
  }

  @Put('answer/:id')
  @Access('client')
  @Command('Answer a question, to its asker or to all carriers', 'question_answered', LoadQuestionView)
  @Refuses('shipment_closed')
  answer(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: AnswerInput,
  ): Promise<LoadQuestionView> {
    return this.questions.answer(actor, id, input);
  }
}
