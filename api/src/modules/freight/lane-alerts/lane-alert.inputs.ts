import { LANE_ALERTS } from '../../../domain/freight/lane-alerts.js';
import { GulfPlaceField } from '../../../platform/input/catalogue-fields.js';
import { FlagField, WholeField } from '../../../platform/input/fields.js';

export class CreateLaneAlertInput {
  @GulfPlaceField({
    optional: true,
    description: 'Anywhere if left out, but one of the two places is needed.',
  })
  pickUpPlace?: string;

  @GulfPlaceField({ optional: true }) dropOffPlace?: string;

  @WholeField({
    optional: true,
    min: 0,
    max: LANE_ALERTS.widestRadiusKm,
    description: 'By road, around each place. 50 by default.',
  })
  radiusKm?: number;

  @FlagField({ optional: true }) isBothWays?: boolean;
}
