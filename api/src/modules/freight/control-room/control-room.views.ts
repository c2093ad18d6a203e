import type { Standing } from '../../../domain/freight/today.js';
import type { IncidentKind } from '../../../domain/freight/incidents.js';
import {
  type ArrivalView,
  type DriverSummaryView,
  type PositionView,
  ShipmentSummaryView,
} from '../shipments/shipment.views.js';

export class ReportedPlaceView {
  /** Of a stop or the border post. */
  place!: string;
  at!: Date;
  /** The truck has arrived there, and has not left. */
  isStanding!: boolean;
}

export class LiveLoadView extends ShipmentSummaryView {
  _id!: string;
  standing!: Standing;
  /** What a `late` load has missed, or by when an `unassigned` or `uncovered` one needs its truck. */
  dueAt?: Date;
  /** What has `stopped` it. */
  incident?: IncidentKind;
  reference?: string;
  /** The client's name for a carrier, and the carrier's for a client. */
  otherParty?: string;
  /** Of its stops, in order. */
  places!: string[];
  borderPost?: string;
  /** For an `uncovered` load: the trucks that its order still needs, and the offers that wait. */
  openCount?: number;
  offerCount?: number;
  plateNumber?: string;
  driver?: DriverSummaryView;
  /** A day or an instant, as the carrier promised it. */
  deliveringTime?: string;
  position?: PositionView;
  lastReported?: ReportedPlaceView;
  arrival?: ArrivalView;
}

export class TodayCountsView {
  /** Also those that an incident has stopped, and those expected after their promise. */
  late!: number;
  /** Standing at a stop or the border. */
  waiting!: number;
  /** Without a truck, or without a carrier. */
  unassigned!: number;
  moving!: number;
  /** With a truck that has yet to come. */
  booked!: number;
}

export class TodayView {
  counts!: TodayCountsView;
  /** The most pressing first. */
  loads!: LiveLoadView[];
  /** There are more than the 1,000 with the earliest pickups, which alone are listed and counted. */
  isCut!: boolean;
}
