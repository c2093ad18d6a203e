import { type Side, SIDES } from '../../../domain/core/roles.js';
import { MOST_LIVE_LOADS } from '../../../domain/freight/today.js';
import { ChoiceField, SearchField, WholeField } from '../../../platform/input/fields.js';

export class SideQuery {
  @ChoiceField(SIDES, { optional: true, description: 'For a hybrid account. By default, the client.' })
  as?: Side;
}

export class TodayQuery extends SideQuery {
  @WholeField({
    optional: true,
    max: MOST_LIVE_LOADS,
    description: 'Only so many of the most pressing. The counts are still of all.',
  })
  limit?: number;
}

export class FindLoadsQuery extends SideQuery {
  @SearchField("the number, any part of the reference, the truck's plate, or what a list's search takes")
  q?: string;
}
