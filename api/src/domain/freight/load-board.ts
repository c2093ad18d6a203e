/** `pricePerKm` is that of Book now, the highest first. `nearest` goes by the drive to the pickup. */
export const LOAD_SORTS = ['newest', 'pickUpDate', 'shortest', 'longest', 'nearest', 'pricePerKm'] as const;
export type LoadSort = (typeof LOAD_SORTS)[number];

/** For this long, an idle truck is taken to stand where it last delivered. */
export const STANDS_FOR_DAYS = 7;

export const EMPTY_TRUCKS = {
  perCarrier: 50,
  /** How far ahead an advert's last day may be. */
  daysAhead: 30,
  /** From one client in 24 hours. */
  loadsToOneCarrier: 10,
  loadsToAllCarriers: 100,
  /** How long it is remembered that a load was sent to a carrier. */
  sentKeptDays: 90,
  /** The adverts that one search weighs. */
  weighed: 2_000,
} as const;
