import { ApiProperty } from '@nestjs/swagger';
import {
  PAPER_KINDS,
  PAPER_STATUSES,
  type PaperKind,
  type PaperStatus,
} from '../../../domain/accounts/company-papers.js';

export class CompanyPaperView {
  _id!: string;
  accountId!: string;
  @ApiProperty({ enum: PAPER_KINDS })
  kind!: PaperKind;
  @ApiProperty({ enum: PAPER_STATUSES })
  status!: PaperStatus;
  /** It was approved for another name or CR number than the account has now, and verifies nothing. */
  isOutdated!: boolean;
  /** A signed path. */
  file?: string;
  expiresOn!: string;
  /** Why it was sent back. */
  reason?: string;
  decidedAt?: Date;
  created_at!: Date;
}
