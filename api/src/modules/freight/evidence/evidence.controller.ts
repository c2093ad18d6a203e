import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Refuses } from '../../../platform/http/answers.js';
import { type Download, Downloads } from '../../../platform/http/download.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { EvidencePacks } from './evidence-packs.js';

@ApiTags('Trips')
@Controller('shipments')
export class EvidenceController {
  constructor(private readonly packs: EvidencePacks) {}

  @Get('evidence/:id')
  @Access('signed-in')
  @Downloads('Print all that is recorded of a trip, with its photos, as for an insurer', 'application/pdf')
  @Refuses('not_allowed_now', 'too_many_requests')
  evidence(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<Download> {
    return this.packs.of(actor, id);
  }
}
