import { Module } from '@nestjs/common';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { LoadDocumentsController } from './load-documents.controller.js';
import { LoadDocumentsService } from './load-documents.service.js';

@Module({
  imports: [ShipmentsModule],
  controllers: [LoadDocumentsController],
  providers: [LoadDocumentsService],
})
export class LoadDocumentsModule {}
