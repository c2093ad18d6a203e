import type { ErrorKey } from '@domain/errors';
import { readBaisa, readMeasure, readWhole } from '@domain/core/input/numbers';
import type { Reading } from '@domain/core/input/reading';
import { LIMITS } from '@domain/core/limits';
import { toRials } from '@domain/core/money';

/** Why a value cannot be used, if it cannot. The server's own readers decide, so the two never disagree. */
export type Check<Value = string> = (value: Value) => ErrorKey | undefined;

export function readableBy(read: (typed: string) => Reading<unknown>): Check {
  return (typed) => {
    const reading = read(typed);
    return reading.ok ? undefined : reading.problem;
  };
}

function positiveUpTo(max: number, read: (typed: string) => Reading<number>): Check {
  return (typed) => {
    const reading = read(typed);
    if (!reading.ok) return reading.problem;
    if (reading.value <= 0) return 'number_too_small';
    return reading.value > max ? 'number_too_large' : undefined;
  };
}

export function noLongerThan(length: number): Check {
  return (typed) => (typed.trim().length > length ? 'text_too_long' : undefined);
}

export const checkName = noLongerThan(LIMITS.nameLength);
export const checkPrice = positiveUpTo(LIMITS.priceBaisa, readBaisa);
export const checkDistance = positiveUpTo(LIMITS.distanceKm, readMeasure);
export const checkMonths = positiveUpTo(LIMITS.contractMonths, readWhole);
export const checkShipmentCount = positiveUpTo(LIMITS.shipmentsPerPeriod, readWhole);
export const checkQuantity = positiveUpTo(LIMITS.quantity, readWhole);
export const checkWeight = positiveUpTo(LIMITS.weightKg, readMeasure);
export const checkTruckCount = (most: number = LIMITS.trucksPerOrder): Check => positiveUpTo(most, readWhole);
export const checkLoadsPerDay = positiveUpTo(LIMITS.loadsPerScheduledDay, readWhole);
export const checkLaneLoads = positiveUpTo(LIMITS.loadsPerLane, readWhole);

export const checkTripDays = checkCountUpTo(LIMITS.tripDays);

/** In rials, if what was typed is a price. */
export function priceIn(typed: string): number | undefined {
  const baisa = readBaisa(typed);
  return baisa.ok && !checkPrice(typed) ? toRials(baisa.value) : undefined;
}

/** What was typed as a count, or 0. */
export function countIn(typed: string): number {
  const count = readWhole(typed);
  return count.ok ? count.value : 0;
}

/** A whole number from 0. */
export function checkCountUpTo(max: number): Check {
  return (typed) => {
    const count = readWhole(typed);
    if (!count.ok) return count.problem;
    if (count.value < 0) return 'number_too_small';
    return count.value > max ? 'number_too_large' : undefined;
  };
}
