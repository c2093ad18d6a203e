import { OmitType } from '@nestjs/swagger';
import type { DriverLanguage, Language } from '../../../domain/core/language.js';
import { NamesView } from '../../core/catalogues/catalogue.views.js';
import {
  type ArrivalView,
  LoadView,
  type PositionView,
  ShipmentSummaryView,
  type TakenStepView,
} from '../shipments/shipment.views.js';
import {
  type BorderSummaryView,
  type IncidentView,
  type LoadDocumentView,
  type StopSummaryView,
  StopView,
  type WarningView,
} from '../shipments/stop.views.js';

export class DriverStopView extends StopView {
  placeName!: NamesView;
}

/** What the driver link shows: one trip, and no prices. */
export class DriverTripView extends OmitType(LoadView, ['stops']) {
  /** So that the page needs no catalogue, and no signal, to name them. */
  pickUpPlaceName!: NamesView;
  dropOffPlaceName!: NamesView;
  borderPostName?: NamesView;
  stops!: DriverStopView[];
  documents!: LoadDocumentView[];
  warnings!: WarningView[];
  /** The true unit. Here `cargoUnit` is `other` for any but `pallet`, `box`, `container` and `roll`. */
  cargoUnitName!: NamesView;
  clientName!: string;
  carrierName!: string;
  /** The dispatcher's. */
  carrierPhone?: string;
  driverName!: string;
  /** `pageLang`, when that is English or Arabic. */
  lang?: Language;
  /** The driver's own, if the carrier has set it. */
  pageLang?: DriverLanguage;
  plateNumber!: string;
  deliveringTime!: string;
  steps!: TakenStepView[];
  receiverName?: string;
  /** When its stops, times or weight were last changed. */
  replannedAt?: Date;
  incidents?: IncidentView[];
}

/** What the tracking link shows: no prices, addresses or phone numbers. */
export class TrackingView extends ShipmentSummaryView {
  stops!: StopSummaryView[];
  border?: BorderSummaryView;
  clientName!: string;
  reference?: string;
  carrierName?: string;
  plateNumber?: string;
  deliveringTime?: string;
  created_at!: Date;
  plannedAt?: Date;
  steps!: TakenStepView[];
  position?: PositionView;
  /** The latest estimate of the delivery that the carrier gave. */
  estimatedDelivery?: Date;
  arrival?: ArrivalView;
}
