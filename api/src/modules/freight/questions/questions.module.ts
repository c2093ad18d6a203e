import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { LoadQuestion } from './question.schema.js';
import { QuestionsController } from './questions.controller.js';
import { QuestionsService } from './questions.service.js';

@Module({
  imports: [withModels(LoadQuestion), ShipmentsModule],
  controllers: [QuestionsController],
  providers: [QuestionsService, readerOf(LoadQuestion)],
  exports: [QuestionsService, readerOf(LoadQuestion)],
})
export class QuestionsModule {}
