import { Module } from '@nestjs/common';
import { ProposalsModule } from '../proposals/proposals.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { EvidencePacks } from './evidence-packs.js';
import { EvidenceController } from './evidence.controller.js';

@Module({
  imports: [ShipmentsModule, ProposalsModule],
  controllers: [EvidenceController],
  providers: [EvidencePacks],
})
export class EvidenceModule {}
