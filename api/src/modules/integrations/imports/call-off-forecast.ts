import type { Day } from '../../../domain/core/calendar.js';
import { type FieldErrors, found, Refusal } from '../../../domain/errors.js';
import { breakdownOf } from '../../../domain/ledger/charges.js';
import type { CallOffOffer, CallOffPosting } from '../../freight/call-offs/call-off-posting.js';
import type { LaneRouting, LaneSeat, CallOffSource } from '../../freight/call-offs/lane-routing.js';

/** Goes through one file's call-offs in order, to find what each contract would refuse and what they would hold. */
export class CallOffForecast {
  holdBaisa: number | undefined;
  private readonly offers = new Map<string, Promise<CallOffOffer>>();
  private readonly loadsInMonth = new Map<string, number>();
  private readonly loadsOnLane = new Map<string, number>();

  constructor(
    private readonly posting: CallOffPosting,
    private readonly routing: LaneRouting,
  ) {}

  async problemsOf(source: CallOffSource, day: Day): Promise<FieldErrors> {
    try {
      const { seats } = await this.routing.foresee(source, day, 1);
      await this.offerFor(found(seats[0]), day);
      return {};
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return error.fields && !error.fields.laneId ? error.fields : { contractId: error.key };
    }
  }

  async count(source: CallOffSource, day: Day, trucks: number): Promise<void> {
    const earlier = source.isShared ? (this.loadsOnLane.get(String(source.laneId)) ?? 0) : 0;
    this.loadsOnLane.set(String(source.laneId), earlier + trucks);
    for (const seat of (await this.routing.foresee(source, day, earlier + trucks)).seats.slice(earlier)) {
      const { month, pricing, includedLeft, priceBaisa, terms } = await this.offerFor(seat, day);
      const monthName = `${seat.contract.number} ${month.index}`;
      const loads = (this.loadsInMonth.get(monthName) ?? 0) + 1;
      this.loadsInMonth.set(monthName, loads);
      const isIncluded = pricing === 'included' && loads <= includedLeft;
      this.holdBaisa = (this.holdBaisa ?? 0) + (isIncluded ? 0 : breakdownOf(priceBaisa, terms).totalBaisa);
    }
  }

  private offerFor(seat: LaneSeat, day: Day): Promise<CallOffOffer> {
    const name = [seat.contract.number, seat.lane?.laneId, day].join();
    const offer = this.offers.get(name) ?? this.posting.offerFor(seat, day);
    this.offers.set(name, offer);
    return offer;
  }
}
