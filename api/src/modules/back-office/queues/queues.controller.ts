import { Controller, Get, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Access } from '../../../platform/access/access.js';
import { CurrentActor, type SignedInActor } from '../../../platform/access/actor.js';
import { Desk } from '../../../platform/access/desk.js';
import { Command, Reads } from '../../../platform/http/answers.js';
import { FlowService } from './flow.service.js';
import { OperatorAccess } from './operator-access.js';
import { FlowView, PassView } from './queues.views.js';

@ApiTags('Console')
@Controller('admin/queues')
export class QueuesController {
  constructor(
    private readonly flow: FlowService,
    private readonly access: OperatorAccess,
  ) {}

  @Get()
  @Access('admin')
  @Reads('Read whether background work is flowing', FlowView)
  read(): Promise<FlowView> {
    return this.flow.read();
  }

  @Post('pass')
  @Access('admin')
  @Desk('all')
  @Command('Get a cookie that opens the queue board for 15 minutes', 'pass_issued', PassView)
  issuePass(@CurrentActor() admin: SignedInActor, @Res({ passthrough: true }) response: Response): PassView {
    return this.access.issuePass(admin, response);
  }
}
