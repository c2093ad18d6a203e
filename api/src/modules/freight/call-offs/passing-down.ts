import { Injectable } from '@nestjs/common';
import { found, Refusal } from '../../../domain/errors.js';
import { Clock } from '../../../platform/clock.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { UsersService } from '../../core/users/users.service.js';
import { derivedFrom } from '../shipments/derived-fields.js';
import { ShipmentMoves, type ShipmentStep } from '../shipments/shipment-moves.js';
import { dealOn } from '../shipments/shipment-tidings.js';
import type { Shipment } from '../shipments/shipment.schema.js';
import { CallOffPosting } from './call-off-posting.js';
import type { CallOff, Pass } from './call-off.schema.js';
import { isOnLane, LaneRouting } from './lane-routing.js';

const HANDING_BACK = { declined: 'hand_back', timed_out: 'leave_unanswered' } as const;

/** Offers a load that a carrier of its lane does not take to the next, as the same shipment with the same hold. */
@Injectable()
export class PassingDown {
  constructor(
    private readonly routing: LaneRouting,
    private readonly posting: CallOffPosting,
    private readonly moves: ShipmentMoves,
    private readonly users: UsersService,
    private readonly notifier: Notifier,
    private readonly clock: Clock,
  ) {}

  /** Answers nothing, and has changed nothing, when nobody is left to ask. */
  @InTransaction()
  async passOn(
    { mover, shipment }: ShipmentStep,
    failure: keyof typeof HANDING_BACK,
    reason?: string,
  ): Promise<Shipment | undefined> {
    const now = this.clock.now();
    const { contractId, carrierId, monthIndex, isBinding, passed = [] } = found(shipment.callOff);
    const callOff = await this.nextFor(shipment, [
      ...passed,
      { contractId, carrierId, monthIndex, failure, isBinding, at: now },
    ]);
    if (!callOff) return undefined;

    const faults = isBinding ? [...shipment.faults, { carrierId, kind: failure, at: now }] : shipment.faults;
    const left = await this.moves.finish(
      this.moves.begin(mover, HANDING_BACK[failure], shipment),
      { faults },
      { reason },
    );
    const name = await this.users.nameOf(shipment.clientId);
    const moved = await this.moves.finish(
      this.moves.begin('system', 'pass_on', left),
      { callOff, ...derivedFrom({ ...left, callOff }, name) },
      { priceBaisa: callOff.priceBaisa, params: { name } },
    );
    const params = {
      name: await this.users.nameOf(callOff.carrierId),
      priceBaisa: callOff.priceBaisa,
      reason,
    };
    await this.notifier.tell(
      'system',
      { tell: { client: 'call_off_passed_on' } },
      dealOn(moved, callOff.carrierId, params),
    );
    return moved;
  }

  /** A carrier whose price the client's credit does not reach is passed over. */
  private async nextFor(shipment: Shipment, passed: Pass[]): Promise<CallOff | undefined> {
    const { laneId, slot, holdId } = found(shipment.callOff);
    if (!laneId || shipment.pickUpEndsAt <= this.clock.now()) return undefined;
    for (const seat of await this.routing.seatsOn(shipment.clientId, laneId, shipment.pickUpDate.day)) {
      const hasRefused = passed.some(({ contractId }) => contractId.equals(seat.contract._id));
      // An agreed change may have taken the load off its lane.
      if (hasRefused || !isOnLane(seat.lane, shipment)) continue;
      try {
        return await this.posting.callOffFor(seat, shipment, { slot, holdId, passed });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    return undefined;
  }
}
