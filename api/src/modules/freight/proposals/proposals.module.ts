import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { ContractingModule } from '../../contracts/contracting.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { CallOffsModule } from '../call-offs/call-offs.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { TripsModule } from '../trips/trips.module.js';
import { AnswersService } from './answers.service.js';
import { Extras } from './extras.js';
import { ProposalMoves } from './proposal-moves.js';
import { ProposalQueriesService } from './proposal-queries.service.js';
import { ProposalMapper } from './proposal.mapper.js';
import { Proposal } from './proposal.schema.js';
import { ProposalsController } from './proposals.controller.js';
import { ProposingService } from './proposing.service.js';
import { Replanning } from './replanning.js';

@Module({
  imports: [
    withModels(Proposal),
    LedgerModule,
    ContractingModule,
    ShipmentsModule,
    TripsModule,
    CallOffsModule,
  ],
  controllers: [ProposalsController],
  providers: [
    AnswersService,
    Extras,
    ProposalMapper,
    ProposalMoves,
    ProposalQueriesService,
    ProposingService,
    Replanning,
    readerOf(Proposal),
  ],
  exports: [ProposalMapper, ProposalMoves, readerOf(Proposal)],
})
export class ProposalsModule {}
