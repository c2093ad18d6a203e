import { addDays, type Day } from '@domain/core/calendar';
import type { Schemas } from '../../../../shared/api/types';
import { splitDayAndTime } from '../../../../shared/forms/day-and-time';
import { audienceIn, type AudienceValues, audienceValuesOf } from '../../../core/network/audience-values';
import { type WaitingValues, waitingValuesOf } from '../../../core/offers/waiting-terms';
import { closingIn, type ClosingValues } from '../closing-inputs';
import type { Tender } from '../tender-calls';

export type LaneValues = Record<keyof Schemas['LaneInput'], string>;

export interface TenderValues extends ClosingValues, WaitingValues, AudienceValues {
  title: string;
  notes: string;
  startDate: Day;
  contractDuration: string;
  lanes: LaneValues[];
  isDraft: boolean;
}

const USUAL_BIDDING_DAYS = 7;

const USUAL_DAYS_TO_START = 14;

export function laneValuesOf(lane: Partial<Record<keyof LaneValues, string | number>>): LaneValues {
  const text = (name: keyof LaneValues): string => String(lane[name] ?? '');
  return {
    origin: text('origin'),
    destination: text('destination'),
    truckType: text('truckType'),
    loadsPerMonth: text('loadsPerMonth'),
    targetPrice: text('targetPrice'),
    note: text('note'),
  };
}

export function tenderValuesOf(today: Day, tender: Partial<Tender> = {}): TenderValues {
  const [closesAt, closesTime] = splitDayAndTime(tender.closesAt ?? addDays(today, USUAL_BIDDING_DAYS));
  return {
    title: tender.title ?? '',
    notes: tender.notes ?? '',
    closesAt,
    closesTime,
    startDate: tender.startDate ?? addDays(today, USUAL_DAYS_TO_START),
    contractDuration: String(tender.contractDuration ?? 12),
    lanes: tender.lanes?.map(laneValuesOf) ?? [],
    isDraft: false,
    ...waitingValuesOf(tender),
    ...audienceValuesOf(tender),
  };
}

/** What can still change once it is published. */
export function amendmentIn(
  values: TenderValues,
): Pick<Schemas['CreateTenderInput'], 'title' | 'notes' | 'closesAt' | 'audience' | 'opensToMarketAt'> {
  return { title: values.title, notes: values.notes, closesAt: closingIn(values), ...audienceIn(values) };
}

export function tenderIn(values: TenderValues): Schemas['CreateTenderInput'] {
  const { startDate, contractDuration, freeHours, waitingRate, lanes } = values;
  return { ...amendmentIn(values), startDate, contractDuration, freeHours, waitingRate, lanes };
}

/** A sheet that is read again, once mended, takes the place of the lanes that it brought before. */
export function withLanes(lanes: LaneValues[], read: LaneValues[]): LaneValues[] {
  const nameOf = ({ origin, destination, truckType, note }: LaneValues): string =>
    [origin, destination, truckType, note].join();
  const names = new Set(read.map(nameOf));
  return [...lanes.filter((lane) => !names.has(nameOf(lane))), ...read];
}
