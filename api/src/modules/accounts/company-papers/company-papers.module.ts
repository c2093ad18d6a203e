import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { CompanyPaper } from './company-paper.schema.js';
import { CompanyPapersController } from './company-papers.controller.js';
import { CompanyPapersService } from './company-papers.service.js';
import { PaperExpiry } from './paper-expiry.js';

@Module({
  imports: [withModels(CompanyPaper)],
  controllers: [CompanyPapersController],
  providers: [CompanyPapersService, PaperExpiry, readerOf(CompanyPaper)],
  exports: [CompanyPapersService, readerOf(CompanyPaper)],
})
export class CompanyPapersModule {}
