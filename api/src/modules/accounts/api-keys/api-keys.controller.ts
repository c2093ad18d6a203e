import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Duty } from '../../../platform/access/duty.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Refuses } from '../../../platform/http/answers.js';
import { IdParam, QueryOrBody } from '../../../platform/input/input.pipe.js';
import { CreateApiKeyInput, RevokeApiKeyInput } from './api-key.inputs.js';
import { ApiKeyView, NewApiKeyView } from './api-key.views.js';
import { ApiKeysService } from './api-keys.service.js';

@ApiTags('API keys')
@Controller('api-keys')
export class ApiKeysController {
  constructor(private readonly keys: ApiKeysService) {}

  @Get('my-api-keys')
  @Access('client', 'carrier')
  @Duty('ownership')
  @Lists('List my API keys', ApiKeyView)
  listMine(@CurrentActor() owner: Actor, @Query() query: PageQuery): Promise<Page<ApiKeyView>> {
    return this.keys.listMine(owner, query);
  }

  @Post('create')
  @Access('client', 'carrier')
  @Duty('ownership')
  @Command('Make an API key, which is shown only in this answer', 'api_key_created', NewApiKeyView, 201)
  @Refuses('too_many_keys', 'date_in_past')
  create(@CurrentActor() owner: Actor, @Body() input: CreateApiKeyInput): Promise<NewApiKeyView> {
    return this.keys.create(owner, input);
  }

  @Delete(':id')
  @Access('client', 'carrier')
  @Duty('ownership')
  @Command('Revoke an API key at once', 'api_key_revoked')
  revoke(
    @CurrentActor() owner: Actor,
    @IdParam() id: Id,
    @QueryOrBody(RevokeApiKeyInput) input: RevokeApiKeyInput,
  ): Promise<void> {
    return this.keys.revoke(owner, id, input);
  }
}
