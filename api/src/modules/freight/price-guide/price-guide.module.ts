import { Module } from '@nestjs/common';
import { ContractingModule } from '../../contracts/contracting.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { PriceGuideController } from './price-guide.controller.js';
import { PriceGuideService } from './price-guide.service.js';
import { ReturnLoadsService } from './return-loads.service.js';

@Module({
  imports: [ContractingModule, ShipmentsModule],
  controllers: [PriceGuideController],
  providers: [PriceGuideService, ReturnLoadsService],
  exports: [PriceGuideService],
})
export class PriceGuideModule {}
