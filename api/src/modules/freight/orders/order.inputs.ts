import { LIMITS } from '../../../domain/core/limits.js';
import type { Id } from '../../../platform/database/ids.js';
import { OptionalReasonInput } from '../../../platform/input/common-inputs.js';
import { PatchOf, Without } from '../../../platform/input/field.js';
import { AmountField, FlagField, IdField, VersionField, WholeField } from '../../../platform/input/fields.js';
import { AcceptOfferInput, SortedOffersQuery } from '../shipment-offers/shipment-offer.inputs.js';

const TRUCKS = { max: LIMITS.trucksPerOrder };

class OrderOfferTermsInput {
  @AmountField({ description: 'OMR for one truck, without VAT.' }) priceOffered!: number;
  @WholeField({ ...TRUCKS, description: 'In an edit, those that are accepted already count too.' })
  truckCount!: number;
}

export class CreateOrderOfferInput extends OrderOfferTermsInput {
  @IdField() orderId!: Id;
  @VersionField("The version of the order's open load that the carrier read.") expectedVersion?: number;
}

export class UpdateOrderOfferInput extends PatchOf(OrderOfferTermsInput) {
  @VersionField() expectedVersion?: number;
}

export class AcceptOrderOfferInput extends AcceptOfferInput {
  @WholeField({ ...TRUCKS, optional: true, description: 'All that the offer has left by default.' })
  truckCount?: number;
}

export class BookOrderInput {
  @WholeField({ ...TRUCKS, optional: true, description: '1 by default.' }) truckCount?: number;
  @VersionField("The version of the order's open load that the carrier read. It changes with the price.")
  expectedVersion?: number;
}

export class MyOrderOffersQuery extends SortedOffersQuery {
  @IdField({ optional: true }) orderId?: Id;
  @FlagField({
    optional: true,
    description: 'Only those with a counter-offer to answer, or on a load that has changed.',
  })
  isMyTurn?: boolean;
}

export class CancelOrderInput extends Without(OptionalReasonInput, ['expectedVersion']) {}
