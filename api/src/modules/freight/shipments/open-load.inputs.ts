import { LANE_ALERTS } from '../../../domain/freight/lane-alerts.js';
import { LOAD_SORTS, type LoadSort } from '../../../domain/freight/load-board.js';
import type { Id } from '../../../platform/database/ids.js';
import { GulfPlaceField } from '../../../platform/input/catalogue-fields.js';
import { AmountField, ChoiceField, FlagField, IdField, WholeField } from '../../../platform/input/fields.js';
import { ShipmentsQuery } from './shipment-list.inputs.js';

export function RadiusField(): PropertyDecorator {
  const description = 'Kilometres by road. 50 by default.';
  return WholeField({ optional: true, min: 0, max: LANE_ALERTS.widestRadiusKm, description });
}

export class RequestsQuery extends ShipmentsQuery {
  @FlagField({
    optional: true,
    description: 'Only loads that one of my trucks fits, in countries that I serve.',
  })
  fitsMyTrucks?: boolean;

  @FlagField({ optional: true, description: 'Only loads with a Book now price.' })
  hasBookNow?: boolean;

  @AmountField({ optional: true, description: 'Only loads with a Book now price of at least this, in OMR.' })
  minBookNowPrice?: number;

  @GulfPlaceField({ optional: true, description: 'Only loads that start within the radius of this place.' })
  near?: string;

  @GulfPlaceField({ optional: true, description: 'Only loads that end within the radius of this place.' })
  toward?: string;

  @RadiusField() radiusKm?: number;

  @IdField({
    optional: true,
    description:
      'Only loads that this truck of mine fits and is free for. Without `near`, the radius is around where it is next free, if that is known.',
  })
  truckId?: Id;

  @ChoiceField(LOAD_SORTS, {
    optional: true,
    description:
      '`newest` by default. `nearest` needs a centre, and is `pickUpDate` without one. `pricePerKm` has the highest Book now price first, and loads without one last.',
  })
  sort?: LoadSort;
}
