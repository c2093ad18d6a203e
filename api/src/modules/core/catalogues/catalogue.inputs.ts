import { IsIn } from 'class-validator';
import { type BorderPost, type Country, COUNTRY_CODES } from '../../../domain/core/catalogues/countries.js';
import { findPlaceAnywhere } from '../../../domain/core/catalogues/places.js';
import { accept, refuse } from '../../../domain/core/input/reading.js';
import { cleanLine } from '../../../domain/core/input/text.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { BorderPostField, GulfPlaceField } from '../../../platform/input/catalogue-fields.js';
import { failsWith, Field } from '../../../platform/input/field.js';
import { fromText, SearchField, tidied } from '../../../platform/input/fields.js';
import { ListField } from '../../../platform/input/list-field.js';

export class CatalogueQuery extends PageQuery {
  @SearchField('the name')
  q?: string;
}

export class PlacesQuery extends CatalogueQuery {
  @ListField({
    readItem: fromText('unknown_place', accept),
    item: String,
    optional: true,
    max: LIMITS.placesAskedFor,
    description: 'Only the places with these codes. One that is unknown is left out.',
  })
  code?: string[];

  @Field({
    optional: true,
    description: "A country's ISO code, or `all`. Without it, Oman.",
    read: tidied((typed) => (/^all$/i.test(typed) ? 'all' : cleanLine(typed).toUpperCase())),
    constraints: [IsIn([...COUNTRY_CODES, 'all'], failsWith('invalid_choice'))],
    schema: { type: String, enum: [...COUNTRY_CODES, 'all'] },
  })
  country?: Country | 'all';
}

export class DistanceQuery {
  @GulfPlaceField()
  from!: string;

  @GulfPlaceField()
  to!: string;
}

export class RouteQuery {
  @ListField({
    readItem: fromText('unknown_place', (text) => {
      const place = findPlaceAnywhere(text);
      return place ? accept(place.code) : refuse('unknown_place');
    }),
    item: String,
    max: LIMITS.stops,
    description: 'The places in order, by code or name.',
  })
  place!: string[];

  @BorderPostField({ optional: true, description: 'By default, the post on the shortest road.' })
  borderPost?: BorderPost;
}
