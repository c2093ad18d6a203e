import { LIMITS } from '../../../domain/core/limits.js';
import type { Id } from '../../../platform/database/ids.js';
import { FlagField, IdField, TextField } from '../../../platform/input/fields.js';

const TEXT = { multiline: true, maxLength: LIMITS.questionLength };

export class AskInput {
  @IdField() shipmentId!: Id;
  @TextField(TEXT) text!: string;
}

export class AnswerInput {
  @TextField(TEXT) answer!: string;

  @FlagField({
    optional: true,
    description: 'Show the question and the answer to all carriers, without the asker.',
  })
  isPublished?: boolean;

  @TextField({
    ...TEXT,
    optional: true,
    description: 'The question in other words, if its own give the asker away.',
  })
  publishedText?: string;
}
