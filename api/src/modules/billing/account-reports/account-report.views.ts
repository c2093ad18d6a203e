import { IntersectionType } from '@nestjs/swagger';

export class GroupView {
  /** A month as YYYY-MM, an account's id, two places' codes joined by `>`, a cost centre or a plate. Empty for what has none. */
  key!: string;
  /** Of a carrier or a client. */
  name?: string;
  /** Of a lane. */
  origin?: string;
  destination?: string;
}

/** OMR, less credit notes. */
export class SpendView {
  /** Those whose freight was invoiced. */
  loads!: number;
  /** Without VAT. */
  net!: number;
  vat!: number;
  total!: number;
}

export class SpendRowView extends IntersectionType(GroupView, SpendView) {}

export class SpendReportView {
  /** Months in their order, and otherwise the largest first. */
  rows!: SpendRowView[];
  totals!: SpendView;
}

export class EarningsView extends SpendView {
  /** With its VAT. */
  commission!: number;
  /** The total less the commission. */
  earnings!: number;
}

export class EarningsRowView extends IntersectionType(GroupView, EarningsView) {}

export class EarningsReportView {
  /** Months in their order, and otherwise the largest first. */
  rows!: EarningsRowView[];
  totals!: EarningsView;
}

export class OnTimeRowView extends GroupView {
  /** Delivered. */
  loads!: number;
  /** By the time that the carrier promised. */
  onTime!: number;
  /** From 0 to 1. */
  rate!: number;
}

export class OnTimeReportView {
  rows!: OnTimeRowView[];
}

/** OMR without VAT for one load. */
export class PriceRowView extends GroupView {
  truckType!: string;
  /** Delivered, with two stops. */
  loads!: number;
  averagePrice!: number;
  /** Today's guide. Absent where too few loads stand behind it. */
  guideLow?: number;
  guideMedian?: number;
  guideHigh?: number;
}

export class PricesReportView {
  /** The two hundred with the most loads. */
  rows!: PriceRowView[];
}

export class WaitingRowView {
  key!: string;
  place!: string;
  address!: string;
  /** Those at which the driver reported both arriving and leaving. */
  visits!: number;
  /** From the appointment, or from a later arrival. */
  averageHours!: number;
  longestHours!: number;
  /** Beyond the free hours, of all the visits. */
  paidHours!: number;
}

export class WaitingReportView {
  /** The longest average first. */
  rows!: WaitingRowView[];
}
