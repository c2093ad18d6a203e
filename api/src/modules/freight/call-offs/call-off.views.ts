import { ApiProperty } from '@nestjs/swagger';
import type { CargoUnit, Incoterm } from '../../../domain/core/catalogues/cargo.js';
import { ERROR_STATUS } from '../../../domain/error-status.js';
import type { ErrorKey } from '../../../domain/errors.js';
import type { CallOffPricing, MonthFeeStatus } from '../../../domain/freight/call-offs.js';
import type { ContainerSize } from '../../../domain/freight/containers.js';
import type { StopKind } from '../../../domain/freight/stops.js';
import { PartyView } from '../../core/users/user.views.js';
import { BreakdownView } from '../../ledger/ledger.views.js';

export class QuotedCarrierView {
  carrier!: PartyView;
  /** OMR without VAT. */
  price!: number;
}

export class CallOffQuoteView {
  pricing!: CallOffPricing;
  /** Of the contract month of the pickup, this load among them. */
  includedLeft!: number;
  /** Of the load price. For an included load nothing is held or charged. */
  breakdown!: BreakdownView;
  /** By when the carrier would have to confirm. */
  confirmBy!: Date;
  /** On a lane: the carriers that would be asked, in their order. The first is the one whose turn it is. */
  carriers?: QuotedCarrierView[];
}

export class LoadCountsView {
  /** The stated average, which a monthly price includes. By the day for a part month. */
  planned!: number;
  /** Called off and not cancelled. */
  used!: number;
  /** Of those, the ones that a monthly fee did not include. */
  extra!: number;
  delivered!: number;
  /** Declined, timed out, backed out of or not come for, where the carrier was bound. */
  failed!: number;
  /** OMR without VAT that has been charged, less credit notes. */
  spend!: number;
}

export class MonthFeeView {
  status!: MonthFeeStatus;
  /** OMR without VAT: what was charged, or what would be if the month ended as it stands. */
  amount!: number;
  /** OMR that failed and disputed loads took off. */
  deductions!: number;
}

export class ContractMonthView extends LoadCountsView {
  startDate!: string;
  endDate!: string;
  /** With a monthly price only. */
  fee?: MonthFeeView;
}

/** The same for both parties. */
export class PerformanceView {
  months!: ContractMonthView[];
  totals!: LoadCountsView;
  /** From 0 to 1: of the call-offs that were confirmed, declined or timed out, those confirmed. Absent while there are none. */
  acceptanceRate?: number;
  answered!: number;
  /** From 0 to 1: of the deliveries, those made by the time that the carrier promised. Absent while there are none. */
  onTimeRate?: number;
  /** OMR with VAT, less credit notes. */
  spendWithVat!: number;
}

export class CarrierShareView {
  carrierId!: string;
  carrier!: PartyView;
  contractId!: string;
  /** OMR without VAT for one load. */
  price!: number;
  /** A backup has 0. */
  plannedLoadsPerMonth!: number;
  /** From 0 to 1, of the lane's awarded loads. */
  plannedShare!: number;
  /** Those that it has, or has carried. */
  loads!: number;
  /** From 0 to 1, of the lane's loads. Absent while there are none. */
  share?: number;
  /** Those that it declined or left unanswered. */
  refused!: number;
}

export class LaneSharesView {
  laneId!: string;
  loads!: number;
  /** In the order in which a refused load passes down. */
  carriers!: CarrierShareView[];
}

export class ScheduledStopView {
  kind!: StopKind;
  place!: string;
  address!: string;
  lat?: number;
  lon?: number;
  contactName?: string;
  contactPhone?: string;
  cargo?: string;
  quantity?: number;
  isEmptyReturn?: boolean;
  /** HH:MM. Without it, the stop is given as a day. */
  time?: string;
  timeZone!: string;
  /** After the day of the first pickup. */
  daysAfter?: number;
}

export class ScheduleView {
  _id!: string;
  contractId!: string;
  /** Under a rate card: the lane, whose carriers share the schedule's loads. */
  laneId?: string;
  version!: number;
  /** 0 is Sunday. */
  weekdays!: number[];
  /** Loads on each of those days. */
  count!: number;
  skipDates!: string[];
  /** HH:MM in Muscat. Without it, the pickup is given as a day. */
  pickUpTime?: string;
  /** From the pickup to the drop-off date. */
  tripDays!: number;
  isPaused!: boolean;
  /** The first day whose loads are still to be made. */
  nextDate?: string;
  /** Why it cannot make that day's loads. It tries again every minute. */
  @ApiProperty({ required: false, enum: Object.keys(ERROR_STATUS), enumName: 'ErrorKey' })
  problem?: ErrorKey;

  stops!: ScheduledStopView[];
  /** The `pickUp…` fields are the first stop's, and the `dropOff…` ones the last's. */
  pickUpPlace!: string;
  pickUpAddress!: string;
  pickUpLat?: number;
  pickUpLon?: number;
  pickUpContactName?: string;
  pickUpContactPhone?: string;
  dropOffPlace!: string;
  dropOffAddress!: string;
  dropOffLat?: number;
  dropOffLon?: number;
  dropOffContactName?: string;
  dropOffContactPhone?: string;
  truckType!: string;
  cargoDescription!: string;
  cargoUnit!: CargoUnit;
  quantity!: number;
  weightKg!: number;
  incoterm?: Incoterm;
  otherRequirements?: string;
  reference?: string;
  /** For its client. */
  costCentre?: string;
  sendsTracking?: boolean;
  distanceKm?: number;
  containerSize?: ContainerSize;
  created_at!: Date;
}
