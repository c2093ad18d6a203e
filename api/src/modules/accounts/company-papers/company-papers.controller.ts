import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Duty } from '../../../platform/access/duty.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Refuses } from '../../../platform/http/answers.js';
import { ReasonInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { ApprovePaperInput, UploadPaperInput } from './company-paper.inputs.js';
import { CompanyPaperView } from './company-paper.views.js';
import { CompanyPapersService } from './company-papers.service.js';

@ApiTags('Profile')
@Controller('company-papers')
export class CompanyPapersController {
  constructor(private readonly papers: CompanyPapersService) {}

  @Get('my-papers')
  @Access('carrier')
  @Duty('ownership')
  @Lists('List my company papers, and how each stands', CompanyPaperView)
  listMine(@CurrentActor() actor: Actor, @Query() query: PageQuery): Promise<Page<CompanyPaperView>> {
    return this.papers.listMine(actor, query);
  }

  @Post('create')
  @Access('carrier')
  @Duty('ownership')
  @Command('Upload a company paper for review', 'paper_uploaded', CompanyPaperView, 201)
  upload(@CurrentActor() actor: Actor, @Body() input: UploadPaperInput): Promise<CompanyPaperView> {
    return this.papers.upload(actor, input);
  }

  @Put('approve/:id')
  @Access('admin')
  @Command(
    'Approve a paper, which verifies its carrier if it is the last that is needed',
    'paper_approved',
    CompanyPaperView,
  )
  @Refuses('already_decided', 'account_changed', 'account_blocked')
  approve(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: ApprovePaperInput,
  ): Promise<CompanyPaperView> {
    return this.papers.approve(admin, id, input);
  }

  @Put('send-back/:id')
  @Access('admin')
  @Command('Send a paper back, and tell its carrier why', 'paper_sent_back', CompanyPaperView)
  @Refuses('already_decided', 'account_blocked')
  sendBack(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: ReasonInput,
  ): Promise<CompanyPaperView> {
    return this.papers.sendBack(admin, id, input);
  }
}
