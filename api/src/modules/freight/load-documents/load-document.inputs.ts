import { DOCUMENT_AUDIENCES, type DocumentAudience } from '../../../domain/freight/shipments.js';
import type { Id } from '../../../platform/database/ids.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { FileField, Upload } from '../../../platform/input/upload.js';

export class AddDocumentInput {
  @IdField({ description: 'The document is for all the loads of its order.' }) shipmentId!: Id;
  @FileField({ takesOffice: true }) file!: Upload;

  @ChoiceField(DOCUMENT_AUDIENCES, {
    optional: true,
    description: 'By default, only the carrier that wins and its driver.',
  })
  audience?: DocumentAudience;
}
