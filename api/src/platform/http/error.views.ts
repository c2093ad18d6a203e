import { ApiProperty } from '@nestjs/swagger';
import { ERROR_STATUS } from '../../domain/error-status.js';
import type { ErrorKey, FieldErrors } from '../../domain/errors.js';

const KEY = { enum: Object.keys(ERROR_STATUS), enumName: 'ErrorKey' };

export class ErrorView {
  @ApiProperty({ type: String, enum: ['error'] })
  status!: 'error';

  /** Why the request was refused. */
  @ApiProperty(KEY)
  error!: ErrorKey;

  /** The same key as `error`. */
  @ApiProperty(KEY)
  message!: ErrorKey;

  /** The key of each field that was refused. */
  @ApiProperty({
    type: Object,
    required: false,
    additionalProperties: { $ref: '#/components/schemas/ErrorKey' },
  })
  errors?: FieldErrors;
}
