import { LIMITS } from '../../../domain/core/limits.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { GulfPlaceField } from '../../../platform/input/catalogue-fields.js';
import { LatitudeField, LongitudeField } from '../../../platform/input/code-fields.js';
import { PatchOf } from '../../../platform/input/field.js';
import { PhoneField, SearchField, TextField } from '../../../platform/input/fields.js';

export class CreateAddressInput {
  @TextField({
    maxLength: LIMITS.nameLength,
    description: "Unique in the account. An import's address columns may give it in place of the address.",
    example: 'Sohar warehouse',
  })
  name!: string;

  @GulfPlaceField({ example: 'sohar' })
  place!: string;

  @TextField({ maxLength: LIMITS.addressLength, example: 'Industrial City, gate 2' })
  address!: string;

  @LatitudeField({ example: 24.4302 })
  lat?: number;

  @LongitudeField({ example: 56.5693 })
  lon?: number;

  @TextField({ optional: true, maxLength: LIMITS.nameLength, example: 'Salim Al Balushi' })
  contactName?: string;

  @PhoneField({ optional: true })
  contactPhone?: string;
}

export class UpdateAddressInput extends PatchOf(CreateAddressInput) {}

export class AddressesQuery extends PageQuery {
  @SearchField('the name, place, address or contact')
  q?: string;
}
