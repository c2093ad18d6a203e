import { ValidateNested } from 'class-validator';
import { LIMITS } from '../../../domain/core/limits.js';
import type { PostalAddress } from '../../../domain/core/postal-address.js';
import { Field } from '../../../platform/input/field.js';
import { TextField } from '../../../platform/input/fields.js';
import { nested } from '../../../platform/input/read-input.js';

const LINE = { maxLength: LIMITS.nameLength };

export class PostalAddressInput implements PostalAddress {
  @TextField({ ...LINE, example: 'Building 12, Way 4410' }) line1!: string;
  @TextField({ ...LINE, example: 'Falaj Al Qabail' }) line2!: string;
  @TextField({ ...LINE, example: 'PO Box 45' }) line3!: string;
  @TextField({ ...LINE, example: 'Sohar' }) city!: string;
  @TextField({ maxLength: LIMITS.codeLength, isCode: true, example: '322' }) postcode!: string;
}

export function PostalAddressField(): PropertyDecorator {
  return Field({
    optional: true,
    description: 'For e-invoices, with all five parts. Send it as JSON.',
    read: nested(PostalAddressInput),
    constraints: [ValidateNested()],
    schema: { type: PostalAddressInput },
  });
}
