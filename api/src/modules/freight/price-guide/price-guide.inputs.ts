import { GulfPlaceField, TruckTypeField } from '../../../platform/input/catalogue-fields.js';

export class PriceGuideQuery {
  @GulfPlaceField() pickUpPlace!: string;
  @GulfPlaceField() dropOffPlace!: string;
  @TruckTypeField() truckType!: string;
}
