import type { Country } from '../../../domain/core/catalogues/countries.js';
import type { Side } from '../../../domain/core/roles.js';
import type { BorderPaper } from '../../../domain/freight/borders.js';
import type { IncidentKind } from '../../../domain/freight/incidents.js';
import type { DocumentAudience, TripWarning } from '../../../domain/freight/shipments.js';
import type { StopKind } from '../../../domain/freight/stops.js';
import type { StopOutcome, StopStep } from '../../../domain/freight/trip-steps.js';
import type { NamesView } from '../../core/catalogues/catalogue.views.js';
import type { TruckBanView } from '../../core/settings/settings.views.js';

/** A stop as a tracking link shows it. */
export class StopSummaryView {
  /** From 0. */
  index!: number;
  kind!: StopKind;
  place!: string;
  country!: Country;
  /** Of the place, in which to show the stop's times. */
  timeZone!: string;
  /** A day or an instant, as it was given. */
  date!: string;
  /** The end of a window that `date` opens. */
  until?: string;
  isEmptyReturn?: boolean;
  /** This and the two after it are for those who follow the trip. The times are as they were reported. */
  arrivedAt?: Date;
  outcome?: StopOutcome;
  departedAt?: Date;
}

export class StopView extends StopSummaryView {
  address!: string;
  lat?: number;
  lon?: number;
  /** What is loaded or unloaded here, where that is not the whole load. */
  cargo?: string;
  quantity?: number;
  /** This and the fields after it are for the parties only. */
  contactName?: string;
  contactPhone?: string;
  receiverName?: string;
  /** A signed path. */
  proofFile?: string;
  receivedQuantity?: number;
  /** How many fewer than were due here. */
  shortQuantity?: number;
  /** Of those received. */
  damagedQuantity?: number;
  /** Signed paths. */
  photos?: string[];
  /** For a stop that failed, the reason. */
  remark?: string;
  /** What its carrier can record here now. */
  allowedSteps?: StopStep[];
}

export class BorderSummaryView {
  /** A place's code. */
  post!: string;
  /** The index of the first stop beyond it. */
  beforeStop!: number;
  arrivedAt?: Date;
  clearedAt?: Date;
}

export class PaperView {
  paper!: BorderPaper;
  /** Who usually provides it. Either party may tick it. */
  side!: Side;
  /** For the parties only. */
  isReady?: boolean;
}

export class BorderView extends BorderSummaryView {
  papers!: PaperView[];
  /** For the parties only. */
  customsNumber?: string;
}

export class LoadDocumentView {
  _id!: string;
  name!: string;
  audience!: DocumentAudience;
  /** A signed path. */
  file!: string;
}

export class WarningView {
  code!: TripWarning;
  /** For a `truck_ban`, the stop and the ban. */
  stopIndex?: number;
  ban?: TruckBanView;
  /** For `drive_too_long`: the crew's other trip, the road between the two, and the time that is lacking. */
  shipmentNumber?: string;
  km?: number;
  minutesShort?: number;
}

/** The waiting at one stop. */
export class StopClockView {
  stopIndex!: number;
  place!: string;
  /** As it was reported, like `leftAt`. */
  arrivedAt!: Date;
  /** When the server heard of it. */
  arrivalHeardAt!: Date;
  /** These two are absent while the truck is there. */
  leftAt?: Date;
  departureHeardAt?: Date;
  /** The later of the appointment and the arrival. */
  startsAt!: Date;
  /** When the free hours end. */
  costsFrom!: Date;
  /** Waiting is paid only for a truck that was. */
  isOnTime!: boolean;
  /** By the reported times: in quarter hours rounded up, and ten at most. */
  paidHours!: number;
  /** OMR without VAT, if the load has a rate. Nothing is charged until a claim is accepted. */
  amount?: number;
  /** The same two by the times at which the server heard. */
  serverPaidHours!: number;
  serverAmount?: number;
}

export class IncidentView {
  /** As its sender gave it. */
  key?: string;
  kind!: IncidentKind;
  remark?: string;
  /** Signed paths. */
  photos?: string[];
  newEstimate?: Date;
  isByDriver!: boolean;
  happenedAt!: Date;
  recordedAt!: Date;
}

/** One term as it was and as it is, worded for people. */
export class TermChangeView {
  term!: NamesView;
  before!: NamesView;
  after!: NamesView;
}
