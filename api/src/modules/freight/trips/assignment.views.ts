import { ApiProperty } from '@nestjs/swagger';
import { ERROR_STATUS } from '../../../domain/error-status.js';
import type { ErrorKey, FieldErrors } from '../../../domain/errors.js';
import { ShipmentView } from '../shipments/shipment.views.js';

export class ConfirmationView {
  shipmentId!: string;
  /** Set when it was confirmed. */
  shipment?: ShipmentView;
  /** Set when it was refused, with the fields to blame if there are any. */
  @ApiProperty({ required: false, enum: Object.keys(ERROR_STATUS), enumName: 'ErrorKey' })
  error?: ErrorKey;
  @ApiProperty({
    type: Object,
    required: false,
    additionalProperties: { $ref: '#/components/schemas/ErrorKey' },
  })
  errors?: FieldErrors;
}

export class ConfirmationsView {
  /** In the order in which they were sent. */
  results!: ConfirmationView[];
}
