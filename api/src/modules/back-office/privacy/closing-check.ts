import { Injectable } from '@nestjs/common';
import { CLOSING_OBSTACLES, type ClosingObstacle } from '../../../domain/back-office/privacy.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { CardPayment } from '../../billing/card-payments/card-payment.schema.js';
import { TopUp } from '../../billing/top-ups/top-up.schema.js';
import { ContractOffer } from '../../contracts/contract-offers/contract-offer.schema.js';
import { Contract } from '../../contracts/contracts/contract.schema.js';
import { Tender } from '../../contracts/tenders/tender.schema.js';
import { OrderOffer } from '../../freight/orders/order-offer.schema.js';
import { Proposal, undecidedAt } from '../../freight/proposals/proposal.schema.js';
import { ShipmentOffer } from '../../freight/shipment-offers/shipment-offer.schema.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import type { ClosingCheckView } from './privacy.views.js';

/** Whether anybody still has business with an account. */
@Injectable()
export class ClosingCheck {
  constructor(
    private readonly shipments: ShipmentOutlines,
    @InjectReader(ShipmentOffer) private readonly shipmentOffers: Reader<ShipmentOffer>,
    @InjectReader(OrderOffer) private readonly orderOffers: Reader<OrderOffer>,
    @InjectReader(Contract) private readonly contracts: Reader<Contract>,
    @InjectReader(ContractOffer) private readonly contractOffers: Reader<ContractOffer>,
    @InjectReader(Tender) private readonly tenders: Reader<Tender>,
    @InjectReader(TopUp) private readonly topUps: Reader<TopUp>,
    @InjectReader(CardPayment) private readonly cardPayments: Reader<CardPayment>,
    @InjectReader(Proposal) private readonly proposals: Reader<Proposal>,
    private readonly ledger: LedgerService,
    private readonly clock: Clock,
  ) {}

  async of({ accountId }: Actor): Promise<ClosingCheckView> {
    const wallet = await this.ledger.walletOf(accountId);
    const open: Record<ClosingObstacle, unknown> = {
      ...(await this.someDealsOf([accountId])),
      credit: wallet.balanceBaisa > 0,
      debt: wallet.balanceBaisa < 0 || wallet.earningsBaisa < 0,
      earnings: wallet.earningsBaisa > 0 || wallet.payoutPendingBaisa > 0,
      transfers:
        (await this.topUps.one({ accountId, status: 'pending' })) ??
        (await this.cardPayments.one({ accountId, status: 'pending' })),
    };
    return { obstacles: CLOSING_OBSTACLES.filter((obstacle) => open[obstacle]) };
  }

  /** The kinds of live deal that any of these accounts has. */
  async dealsOf(accountIds: Id[]): Promise<string[]> {
    return Object.entries(await this.someDealsOf(accountIds)).flatMap(([kind, deal]) => (deal ? kind : []));
  }

  private async someDealsOf(
    accountIds: Id[],
  ): Promise<Record<'shipments' | 'offers' | 'contracts', unknown>> {
    const theirs = { $in: accountIds };
    return {
      shipments:
        (await this.shipments.haveUnfinished(accountIds)) ||
        (await this.proposals.one({
          $and: [{ $or: [{ clientId: theirs }, { carrierId: theirs }] }, undecidedAt(this.clock.now())],
        })),
      offers:
        (await this.shipmentOffers.one({ carrierId: theirs, stage: 'pending' })) ??
        (await this.orderOffers.one({ carrierId: theirs, stage: 'pending' })) ??
        (await this.contractOffers.one({ carrierId: theirs, status: 'pending' })),
      contracts:
        (await this.contracts.one({
          $or: [{ clientId: theirs }, { bidderIds: theirs, carrierId: theirs }],
          status: { $in: ['receiving_offers', 'ongoing'] },
        })) ?? (await this.tenders.one({ clientId: theirs, status: { $in: ['open', 'closed'] } })),
    };
  }
}
