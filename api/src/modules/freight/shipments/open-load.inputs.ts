import { AmountField, FlagField } from '../../../platform/input/fields.js';
import { ShipmentsQuery } from './shipment-list.inputs.js';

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
}
