import { Injectable } from '@nestjs/common';
import { Refusal } from '../../../domain/errors.js';
import { whosePaper } from '../../../domain/freight/borders.js';
import {
  type CallOffFailure,
  type FaultKind,
  leavesTimeToAnswer,
} from '../../../domain/freight/call-offs.js';
import { endsOf, latestAt } from '../../../domain/freight/stops.js';
import { Clock } from '../../../platform/clock.js';
import type { Patch } from '../../../platform/database/patch.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { Allowances } from '../../contracts/monthly-fees/allowances.js';
import { BookingsService } from '../../fleet/bookings/bookings.service.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { chargeFor, mainLinesOf } from '../shipments/deal-lines.js';
import { carrierIdOf, Shipment, tripOf } from '../shipments/shipment.schema.js';
import { faultsWithNoShow } from './no-shows.js';
import { Trip } from './trip.schema.js';

export interface Ending {
  /** Without VAT. */
  feeBaisa?: number;
  failure?: CallOffFailure;
}

/** An award that left no four office hours before the pickup lapses without blame, as such a call-off does. */
function isBoundByAward({ award, stops }: Shipment, failure: CallOffFailure | undefined): boolean {
  if (!award) return false;
  return failure === 'back_out' || leavesTimeToAnswer(latestAt(endsOf(stops).pickUp), award.awardedAt);
}

/** What the end of a shipment does to the money, the bookings and its contract. */
@Injectable()
export class Reckoning {
  constructor(
    private readonly ledger: LedgerService,
    private readonly bookings: BookingsService,
    private readonly allowances: Allowances,
    private readonly clock: Clock,
  ) {}

  /** Answers the trip as it then is. An included load is charged only its extras, and what is cut comes off the fee. */
  @InTransaction()
  async delivered(shipment: Shipment, priceBaisa: number): Promise<Trip> {
    const { callOff, number } = shipment;
    const trip = tripOf(shipment);
    if (priceBaisa > trip.priceBaisa) throw Refusal.at('amount', 'amount_above_price');
    if (callOff?.pricing !== 'included') return this.charge(shipment, 'settled', priceBaisa);
    if (priceBaisa < trip.priceBaisa)
      await this.allowances.amend(callOff, number, { deductionBaisa: trip.priceBaisa - priceBaisa });
    return this.charge(shipment, 'settled', 0);
  }

  /** Answers the changes to a shipment that ends, or loses its carrier, without a delivery. */
  @InTransaction()
  async undone(shipment: Shipment, { feeBaisa = 0, failure }: Ending = {}): Promise<Patch<Shipment>> {
    const { callOff, award, trip, number } = shipment;
    if (trip && feeBaisa > trip.priceBaisa) throw Refusal.at('amount', 'amount_above_price');
    await this.bookings.free(shipment._id);
    if (!trip) await this.ledger.settle((callOff ?? award)?.holdId);
    // A carrier that backs out forfeits the extras that were held for it.
    const owed = trip && failure === 'back_out' ? { ...shipment, trip: { ...trip, extras: [] } } : shipment;
    const charged = trip && (await this.charge(owed, 'cancelled', feeBaisa));

    const carrierId = carrierIdOf(shipment);
    // Once it has confirmed, a carrier is bound by any call-off. Before, by none whose month is unfunded.
    const isBound =
      trip !== undefined ||
      isBoundByAward(shipment, failure) ||
      (callOff?.isBinding && !(await this.allowances.isUnfunded(callOff)));
    const kind: FaultKind | undefined = award && failure === 'timed_out' ? 'unassigned' : failure;
    const fault = kind && carrierId && isBound && { carrierId, kind, at: this.clock.now() };
    if (callOff && callOff.pricing !== 'per_load') {
      const deductionBaisa = fault && callOff.pricing === 'included' ? callOff.priceBaisa : 0;
      await this.allowances.amend(callOff, number, { isGivenBack: true, deductionBaisa });
    }
    // A no-show counts once, and backing out afterwards does not take its place.
    const faults =
      shipment.stage === 'planned' && failure
        ? faultsWithNoShow(shipment, this.clock.now())
        : shipment.faults;
    return {
      trip: failure === 'back_out' ? null : charged,
      // The next carrier brings papers of its own.
      ...(failure && {
        award: null,
        readyPapers: shipment.readyPapers?.filter((paper) => whosePaper(paper) === 'client'),
      }),
      faults: fault && failure !== 'no_show' ? [...faults, fault] : faults,
      callOff: callOff && failure && { ...callOff, failure },
    };
  }

  /** Ends the hold with one charge, for the freight or the fee and the extras that were held. */
  private async charge(
    shipment: Shipment,
    stage: 'settled' | 'cancelled',
    chargedPriceBaisa: number,
  ): Promise<Trip> {
    const trip = { ...tripOf(shipment), chargedPriceBaisa };
    await this.ledger.settle(trip.holdId, {
      ...chargeFor(shipment),
      key: `shipment:${shipment._id.toHexString()}`,
      kind: stage === 'settled' ? 'freight' : 'cancellation_fee',
      lines: mainLinesOf({ ...shipment, stage, trip }),
    });
    return trip;
  }
}
