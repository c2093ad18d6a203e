import { Prop } from '@nestjs/mongoose';
import type { Term } from '../../../domain/contracts/contract-term.js';
import { addDays, type Day, daysFromTo } from '../../../domain/core/calendar.js';
import type { ErrorKey } from '../../../domain/errors.js';
import type { Site } from '../../../domain/freight/stops.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';
import { FLAT_NAMES, type FlatNames, type LoadDetails } from '../shipments/load-details.js';

export interface ScheduledStop extends Site {
  /** HH:MM in Muscat. Without it, the stop is given as a day. */
  time?: string;
  /** After the day of the first pickup. */
  daysAfter?: number;
}

/** A schedule's flat fields have no dates, but the time of its pickup and the day of its drop-off. */
export const SCHEDULE_NAMES: FlatNames = {
  pickUp: { ...FLAT_NAMES.pickUp, time: 'pickUpTime' },
  dropOff: { ...FLAT_NAMES.dropOff, daysAfter: 'tripDays' },
};

export function loadOn(firstDay: Day, { stops, ...cargo }: LoadDetails<ScheduledStop>): LoadDetails {
  const dated = stops.map(({ time, daysAfter = 0, ...site }, index) => {
    const day = index === 0 ? firstDay : addDays(firstDay, daysAfter);
    return { ...site, date: { day, ...(time && { instant: new Date(`${day}T${time}+04:00`) }) } };
  });
  return { ...cargo, stops: dated };
}

/** A weekly pattern of call-offs. */
@Stored('call_off_schedules')
export class Schedule {
  _id!: Id;
  @IdProp() contractId!: Id;
  /** Under a rate card. The contract is then only one of those on the lane, whose carriers share the loads. */
  @IdProp({ required: false }) laneId?: Id;
  @IdProp() clientId!: Id;
  /** Follows the client's edits only. */
  @Prop({ type: Number, required: true }) version!: number;

  @Prop({ type: Object, required: true }) load!: LoadDetails<ScheduledStop>;
  @Prop({ type: [Number] }) weekdays!: number[];
  @Prop({ type: Number, required: true }) count!: number;
  @Prop({ type: [String] }) skipDates!: Day[];

  @Prop({ type: Boolean }) isPaused?: boolean;

  /** The days up to this one are done with. */
  @Prop({ type: String, required: true }) madeThrough!: Day;
  /** Loads that have been made and that no digest has told of yet. */
  @Prop({ type: Number, required: true }) untold!: number;
  /** On a lane, the contract of each of those. */
  @Prop({ type: [Object], default: undefined }) untoldUnder?: Id[];
  @Prop({ type: String }) problem?: ErrorKey;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/** The days after `madeThrough` that the schedule has loads on, from `first` to `last` and within the contract's term. */
export function daysDue(schedule: Schedule, { startDay, endDay }: Term, first: Day, last: Day): Day[] {
  return daysFromTo(first, last < endDay ? last : endDay).filter(
    (day) =>
      day >= startDay &&
      day > schedule.madeThrough &&
      schedule.weekdays.includes(new Date(day).getUTCDay()) &&
      !schedule.skipDates.includes(day),
  );
}
