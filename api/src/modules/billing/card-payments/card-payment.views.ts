import { ApiProperty } from '@nestjs/swagger';
import { CARD_STATUSES, type CardStatus } from '../../../domain/billing/card-payments.js';

export class CardPaymentView {
  _id!: string;
  accountId!: string;
  number!: string;
  /** A `doubtful` one is not credited, and waits for an admin. */
  @ApiProperty({ enum: CARD_STATUSES })
  status!: CardStatus;
  /** OMR. */
  amount!: number;
  /** What the gateway says was paid, on a doubtful one. */
  reportedAmount?: number;
  receiptId?: string;
  created_at!: Date;
}

export class StartedCardPaymentView extends CardPaymentView {
  /** The gateway's page, to send the payer to. */
  paymentUrl!: string;
}
