import type { FleetKind, Paper } from '../../../domain/fleet/fleet.js';

export class BookingView {
  kind!: FleetKind;
  /** The truck's or the driver's id. */
  memberId!: string;
  day!: string;
  shipmentId!: string;
  shipmentNumber!: string;
  pickUpPlace!: string;
  dropOffPlace!: string;
  /** The truck is still loaded, and its promised delivery has passed. */
  isOverrun?: boolean;
  /** The trip's pickup and its promised delivery. One that is given only as a day takes the whole of it. */
  startsAt!: Date;
  endsAt!: Date;
}

export class AbsenceView {
  /** The first day and the last. */
  from!: string;
  to!: string;
  reason?: string;
}

export class PaperWarningView {
  /** The field that holds the date. */
  paper!: Paper;
  /** The last day on which it is good. */
  expiry!: string;
  isExpired!: boolean;
}

export class FleetMemberView {
  _id!: string;
  carrierId!: string;
  /** A signed path, like the other files. */
  picture?: string;
  document?: string;
  /** Papers that have expired or will within 30 days, the most urgent first. */
  warnings!: PaperWarningView[];
  /** The days, from today on, for which it is marked unavailable. */
  unavailable!: AbsenceView[];
  isArchived!: boolean;
  created_at!: Date;
}
