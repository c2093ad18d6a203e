import { Injectable } from '@nestjs/common';
import { found } from '../../../domain/errors.js';
import { threadClosesAt, type ThreadSubjectType } from '../../../domain/trust/messages.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, isAmong } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ContractOffer } from '../../contracts/contract-offers/contract-offer.schema.js';
import { Contract } from '../../contracts/contracts/contract.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';

/** A shipment or a contract, as far as its threads depend on it. */
export interface ThreadSubject {
  type: ThreadSubjectType;
  _id: Id;
  reference: string;
  clientId: Id;
  /** Any carrier may read its terms, which a call-off's are not. */
  isPublic: boolean;
  /** The carrier that has the trip, the call-off or the contract, or had it to its end. */
  dealCarrierId?: Id;
  /** When that carrier's thread closes, once the deal has ended. */
  closesAt?: Date;
  /** The carriers whose threads take messages now. */
  openCarrierIds: Id[];
}

interface Standing extends Omit<ThreadSubject, 'closesAt' | 'openCarrierIds'> {
  pendingBidderIds: Id[];
  dealEndedAt?: Date;
}

export function isOpenTo(carrierId: Id, { openCarrierIds }: ThreadSubject): boolean {
  return isAmong(openCarrierIds, carrierId);
}

/** Works out from the record itself whose threads are open, so that no command has to open or close one. */
@Injectable()
export class ThreadSubjects {
  constructor(
    private readonly shipments: ShipmentOutlines,
    @InjectReader(Contract) private readonly contracts: Reader<Contract>,
    @InjectReader(ContractOffer) private readonly contractOffers: Reader<ContractOffer>,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {}

  /** Unscoped: the caller decides who may know of it. */
  async byId(id: Id): Promise<ThreadSubject> {
    const standing = found((await this.ofShipment(id)) ?? (await this.ofContract(id)));
    const { pendingBidderIds, dealEndedAt, ...subject } = standing;
    const { clientId, dealCarrierId } = subject;
    if (!dealCarrierId) return { ...subject, openCarrierIds: pendingBidderIds };
    if (!dealEndedAt) return { ...subject, openCarrierIds: [dealCarrierId] };

    // An account cannot close while it has business, so only now can one of the two be gone.
    const closesAt = await this.firstClosing(threadClosesAt(dealEndedAt), [clientId, dealCarrierId]);
    return { ...subject, closesAt, openCarrierIds: closesAt > this.clock.now() ? [dealCarrierId] : [] };
  }

  private async ofShipment(_id: Id): Promise<Standing | undefined> {
    const [shipment] = await this.shipments.byIds([_id]);
    if (!shipment) return undefined;
    const { number, clientId, pendingBidderIds, stage, endedAt } = shipment;
    return {
      type: 'shipment',
      _id,
      reference: number,
      clientId,
      isPublic: !shipment.callOff && !shipment.audience,
      pendingBidderIds,
      dealCarrierId: shipment.carrierId,
      dealEndedAt: stage === 'settled' || stage === 'cancelled' ? endedAt : undefined,
    };
  }

  private async ofContract(_id: Id): Promise<Standing | undefined> {
    const contract = await this.contracts.one({ _id });
    if (!contract) return undefined;
    const pending = await this.contractOffers.aggregate<{ _id: Id }>([
      { $match: { contractId: _id, status: 'pending' } },
      { $group: { _id: '$carrierId' } },
    ]);
    return {
      type: 'contract',
      _id,
      reference: contract.number,
      clientId: contract.clientId,
      isPublic: !contract.audience,
      pendingBidderIds: pending.map((carrier) => carrier._id),
      dealCarrierId: contract.carrierId,
      dealEndedAt: contract.endedAt,
    };
  }

  private async firstClosing(latest: Date, accountIds: Id[]): Promise<Date> {
    let first = latest;
    for (const id of accountIds) {
      const closedAt = (await this.users.byId(id))?.closedAt;
      if (closedAt && closedAt < first) first = closedAt;
    }
    return first;
  }
}
