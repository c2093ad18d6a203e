import type { Day } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { DayField, FlagField, SearchField, TextField } from '../../../platform/input/fields.js';

export const EXPIRY = { optional: true, description: 'The last day on which the paper is good.' };

export class FleetQuery extends PageQuery {
  @SearchField("a truck's plate and type, or a driver's name and phone")
  q?: string;

  @FlagField({ optional: true, description: 'List the archived ones instead.' })
  isArchived?: boolean;

  @FlagField({
    optional: true,
    description: 'Only those with papers that have expired or will within 30 days.',
  })
  hasWarnings?: boolean;
}

/** Each kind has its own names to sort by. */
export type SortedFleetQuery = FleetQuery & { sort?: string };

export class BookingsQuery {
  @DayField({ optional: true, description: 'The first day. Today by default.' })
  from?: Day;

  @DayField({
    optional: true,
    description: 'The last day: six days after the first by default, and 30 at most.',
  })
  to?: Day;
}

export class DaysInput {
  @DayField({ description: 'The first day.' }) from!: Day;
  @DayField({ optional: true, description: 'The last day. The first by default.' }) to?: Day;
}

export class AbsenceInput extends DaysInput {
  @TextField({ optional: true, maxLength: LIMITS.nameLength, description: 'For the carrier alone.' })
  reason?: string;
}

export function SameDayField(): PropertyDecorator {
  return FlagField({
    optional: true,
    description:
      'Book the truck and the driver although they have another trip that day, if the two do not overlap.',
  });
}
