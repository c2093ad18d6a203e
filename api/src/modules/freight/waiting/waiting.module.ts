import { Module } from '@nestjs/common';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { WaitingController } from './waiting.controller.js';
import { WaitingService } from './waiting.service.js';

@Module({ imports: [ShipmentsModule], controllers: [WaitingController], providers: [WaitingService] })
export class WaitingModule {}
