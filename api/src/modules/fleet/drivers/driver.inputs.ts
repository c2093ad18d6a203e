import type { Day } from '../../../domain/core/calendar.js';
import {
  DRIVER_LANGUAGES,
  type DriverLanguage,
  type Language,
  LANGUAGES,
} from '../../../domain/core/language.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { BY_AGE, SortField } from '../../../platform/database/sorting.js';
import { PatchOf, Without } from '../../../platform/input/field.js';
import { ChoiceField, DayField, FlagField, PhoneField, TextField } from '../../../platform/input/fields.js';
import { FileField, PictureField, type Upload } from '../../../platform/input/upload.js';
import { EXPIRY, FleetQuery } from '../bookings/fleet.inputs.js';

export class CreateDriverInput {
  @TextField({ maxLength: LIMITS.nameLength })
  firstName!: string;

  @TextField({ maxLength: LIMITS.nameLength })
  lastName!: string;

  @PhoneField()
  phoneNumber!: string;

  @ChoiceField(LANGUAGES, { optional: true })
  lang?: Language;

  @ChoiceField(DRIVER_LANGUAGES, {
    optional: true,
    description: 'As `lang`, with Urdu and Hindi too. It wins if both are changed.',
  })
  pageLang?: DriverLanguage;

  @FlagField({
    optional: true,
    description: "Whether each trip's link is sent to the driver's phone. True by default.",
  })
  wantsMessages?: boolean;

  @DayField(EXPIRY)
  licenceExpiry?: Day;

  @PictureField()
  picture?: Upload;

  @FileField({ optional: true })
  document?: Upload;

  @FileField({ optional: true })
  workCertificate?: Upload;
}

export class UpdateDriverInput extends PatchOf(CreateDriverInput) {}

/** A sheet has one column for the language, which takes all four. */
export class ImportedDriverInput extends Without(CreateDriverInput, ['lang', 'pageLang']) {
  @ChoiceField(DRIVER_LANGUAGES, { optional: true })
  lang?: DriverLanguage;
}

export const DRIVER_SORTS = { ...BY_AGE, name: ['firstName', 'lastName'], licenceExpiry: ['licenceExpiry'] };

export class DriversQuery extends FleetQuery {
  @SortField(DRIVER_SORTS) sort?: string;
}
