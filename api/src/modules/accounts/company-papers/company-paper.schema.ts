import { Prop } from '@nestjs/mongoose';
import type { PaperKind, PaperStatus } from '../../../domain/accounts/company-papers.js';
import type { Day } from '../../../domain/core/calendar.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

@Stored('company_papers')
export class CompanyPaper {
  _id!: Id;
  @IdProp() accountId!: Id;
  @Prop({ type: String, required: true }) kind!: PaperKind;
  @Prop({ type: String, required: true }) status!: PaperStatus;
  @Prop({ type: String, required: true }) file!: string;
  /** The last day on which it is valid. */
  @Prop({ type: String, required: true }) expiresOn!: Day;
  /** A hash of the name and the CR number that it was approved for. */
  @Prop({ type: String }) approvedFor?: string;
  /** Why it was sent back. */
  @Prop({ type: String }) reason?: string;
  @Prop({ type: Date }) decidedAt?: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
