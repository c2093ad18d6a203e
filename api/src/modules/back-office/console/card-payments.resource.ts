import { Injectable } from '@nestjs/common';
import { CARD_STATUSES, type CardStatus } from '../../../domain/billing/card-payments.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, containing, definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { CardPayment } from '../../billing/card-payments/card-payment.schema.js';
import { toCardPaymentView } from '../../billing/card-payments/card-payments.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { AccountSearch } from './account-search.js';
import { DATE } from './exporter.js';
import { DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { CardPaymentRow } from './rows.views.js';

export class CardPaymentsFilter extends DatedFilter {
  @IdField({ optional: true }) accountId?: Id;
  @ChoiceField(CARD_STATUSES, { optional: true }) status?: CardStatus;
}

@Injectable()
export class CardPaymentsResource implements Resource<CardPayment, CardPaymentsFilter, CardPaymentRow> {
  constructor(
    @InjectReader(CardPayment) readonly reader: Reader<CardPayment>,
    private readonly users: UsersService,
    private readonly search: AccountSearch,
  ) {}

  async conditions({ q, accountId, status }: CardPaymentsFilter): Promise<Condition<CardPayment>[]> {
    return [
      await this.search.condition<CardPayment>(q, ['accountId'], (query) => [
        { number: containing(query) },
        { sessionId: query },
      ]),
      definedOnly({ accountId, status }),
    ];
  }

  async rowsOf(_admin: Actor, payments: CardPayment[]): Promise<CardPaymentRow[]> {
    const parties = await this.users.parties(payments.map(({ accountId }) => accountId));
    return payments.map((payment) => ({
      ...withId(toCardPaymentView(payment)),
      accountName: parties.name(payment.accountId),
      sessionId: payment.sessionId,
    }));
  }
}

export const CARD_PAYMENT_ROUTES = routesOf(CardPaymentsResource, {
  name: 'card-payments',
  filter: CardPaymentsFilter,
  row: CardPaymentRow,
  sorts: { amount: 'amountBaisa', number: 'number', status: 'status' },
  columns: [
    DATE,
    'number',
    'accountName',
    'status',
    { amount: 'amount' },
    { amount: 'reportedAmount' },
    'sessionId',
  ],
});
