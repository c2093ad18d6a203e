import { Injectable } from '@nestjs/common';
import { CARD_GATEWAY } from '../../../domain/billing/card-payments.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, containing, definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { IdField } from '../../../platform/input/fields.js';
import { UsersService } from '../../core/users/users.service.js';
import { Receipt } from '../../ledger/ledger.schema.js';
import { toReceiptView } from '../../ledger/receipts.service.js';
import { AccountSearch } from './account-search.js';
import { DATE } from './exporter.js';
import { DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { ReceiptRow } from './rows.views.js';

export class ReceiptsFilter extends DatedFilter {
  @IdField({ optional: true }) accountId?: Id;
}

@Injectable()
export class ReceiptsResource implements Resource<Receipt, ReceiptsFilter, ReceiptRow> {
  constructor(
    @InjectReader(Receipt) readonly reader: Reader<Receipt>,
    private readonly users: UsersService,
    private readonly search: AccountSearch,
  ) {}

  async conditions({ q, accountId }: ReceiptsFilter): Promise<Condition<Receipt>[]> {
    return [
      await this.search.condition<Receipt>(q, ['accountId'], (query) => [
        { bankReference: containing(query) },
      ]),
      definedOnly({ accountId }),
    ];
  }

  async rowsOf(_admin: Actor, receipts: Receipt[]): Promise<ReceiptRow[]> {
    const parties = await this.users.parties(
      receipts.flatMap(({ accountId, recordedBy }) => [accountId, recordedBy]),
    );
    return receipts.map((receipt) => ({
      ...withId(toReceiptView(receipt)),
      accountName: parties.name(receipt.accountId),
      recordedByName: receipt.recordedBy ? parties.name(receipt.recordedBy) : CARD_GATEWAY,
    }));
  }
}

export const RECEIPT_ROUTES = routesOf(ReceiptsResource, {
  name: 'receipts',
  filter: ReceiptsFilter,
  row: ReceiptRow,
  sorts: { amount: 'amountBaisa', bankReference: 'bankReference' },
  columns: [DATE, 'accountName', { amount: 'amount' }, 'bankReference', 'recordedByName'],
});
