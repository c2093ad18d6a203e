import { type Side, SIDES } from '../../../domain/core/roles.js';
import { MESSAGE_LENGTH } from '../../../domain/trust/messages.js';
import type { Id } from '../../../platform/database/ids.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { ChoiceField, FlagField, IdField, TextField, WholeField } from '../../../platform/input/fields.js';
import { FileField, type Upload } from '../../../platform/input/upload.js';

function CarrierField(): PropertyDecorator {
  return IdField({
    optional: true,
    description:
      'Whose thread. By default the caller’s own, or for a client that of the carrier with the deal.',
  });
}

export class SendMessageInput {
  @IdField({ description: 'A shipment or a contract.' }) subjectId!: Id;
  @CarrierField() carrierId?: Id;

  @TextField({
    optional: true,
    multiline: true,
    maxLength: MESSAGE_LENGTH,
    description: 'Needed without a file.',
  })
  text?: string;

  @FileField({ optional: true }) file?: Upload;
}

export class HistoryQuery extends PageQuery {
  @WholeField({
    optional: true,
    description: 'Only messages before this position. Unlike `page`, it holds while new ones arrive.',
  })
  before?: number;
}

export class MessagesQuery extends HistoryQuery {
  @CarrierField() carrierId?: Id;
}

export class MarkReadInput {
  @CarrierField() carrierId?: Id;
  @WholeField({ description: 'Of the last message that was read.' }) position!: number;
}

export class InboxQuery extends PageQuery {
  @ChoiceField(SIDES, { optional: true, description: 'One side of a hybrid account. By default, both.' })
  as?: Side;

  @FlagField({ optional: true, description: 'Only those with messages that I have not read.' })
  isUnread?: boolean;
}
