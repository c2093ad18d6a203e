import { Injectable } from '@nestjs/common';
import { toRials } from '../../../domain/core/money.js';
import type { SubjectType } from '../../../domain/core/timeline.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { billNumberOf } from '../../billing/bills/bill-numbers.js';
import { Bill } from '../../billing/bills/bill.schema.js';
import { Payout } from '../../billing/payouts/payout.schema.js';
import { Contract } from '../../contracts/contracts/contract.schema.js';
import { Tender } from '../../contracts/tenders/tender.schema.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';
import type { EventDataView } from './webhook.views.js';

/** What an event says of its record, to everybody whom it concerns and to the record's owner alone. */
export interface EventSubject {
  _id: Id;
  ownerId: Id;
  data: EventDataView;
  ownData?: EventDataView;
}

@Injectable()
export class EventSubjects {
  constructor(
    private readonly shipments: ShipmentOutlines,
    @InjectReader(Contract) private readonly contracts: Reader<Contract>,
    @InjectReader(Tender) private readonly tenders: Reader<Tender>,
    @InjectReader(Bill) private readonly bills: Reader<Bill>,
    @InjectReader(Payout) private readonly payouts: Reader<Payout>,
  ) {}

  async of(type: SubjectType, ids: Id[]): Promise<EventSubject[]> {
    switch (type) {
      case 'shipment':
        return (await this.shipments.byIds(ids)).map(
          ({ _id, orderId, clientId, number, version, reference, callOff }) => ({
            _id,
            ownerId: clientId,
            data: {
              shipmentId: _id.toHexString(),
              orderId: orderId.toHexString(),
              contractId: callOff?.contractId.toHexString(),
              number,
              version,
            },
            ownData: { reference },
          }),
        );
      case 'contract':
        return (await this.contracts.byIds(ids)).map(({ _id, clientId, number, version }) => ({
          _id,
          ownerId: clientId,
          data: { contractId: _id.toHexString(), number, version },
        }));
      case 'tender':
        return (await this.tenders.byIds(ids)).map(({ _id, clientId, number, version }) => ({
          _id,
          ownerId: clientId,
          data: { tenderId: _id.toHexString(), number, version },
        }));
      case 'bill':
        return (await this.bills.byIds(ids)).map((bill) => ({
          _id: bill._id,
          ownerId: bill.accountId,
          data: {
            billId: bill._id.toHexString(),
            number: billNumberOf(bill),
            amount: toRials(bill.chargesBaisa - bill.creditsBaisa),
          },
        }));
      case 'payout':
        return (await this.payouts.byIds(ids)).map(({ _id, carrierId, number, amountBaisa }) => ({
          _id,
          ownerId: carrierId,
          data: { payoutId: _id.toHexString(), number, amount: toRials(amountBaisa) },
        }));
      case 'user':
        return ids.map((_id) => ({ _id, ownerId: _id, data: {} }));
      default:
        return [];
    }
  }
}
