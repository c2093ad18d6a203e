import { PAPER_KINDS, type PaperKind } from '../../../domain/accounts/company-papers.js';
import type { Day } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { ChoiceField, DayField, TextField } from '../../../platform/input/fields.js';
import { FileField, type Upload } from '../../../platform/input/upload.js';

export class UploadPaperInput {
  @ChoiceField(PAPER_KINDS) kind!: PaperKind;
  @FileField() file!: Upload;
  @DayField({ description: 'The last day on which it is valid.' }) expiresOn!: Day;
}

export class ApprovePaperInput {
  @DayField({ optional: true, description: 'If the paper says another day than the carrier did.' })
  expiresOn?: Day;

  @TextField({
    optional: true,
    maxLength: LIMITS.codeLength,
    description: "Of the account's details that it was compared with.",
  })
  etag?: string;
}
