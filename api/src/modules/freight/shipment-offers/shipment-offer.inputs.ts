import type { DayOrInstant } from '../../../domain/core/calendar.js';
import { OFFER_STATUSES, type OfferStatus } from '../../../domain/core/offers.js';
import type { Id } from '../../../platform/database/ids.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { BY_AGE, SortField } from '../../../platform/database/sorting.js';
import { type Cursor, CursorField, UpdatedSinceField } from '../../../platform/database/syncing.js';
import { VersionInput } from '../../../platform/input/common-inputs.js';
import { PatchOf } from '../../../platform/input/field.js';
import {
  AmountField,
  ChoiceField,
  DayOrInstantField,
  FlagField,
  IdField,
  VersionField,
} from '../../../platform/input/fields.js';
import { SameDayField } from '../../fleet/bookings/fleet.inputs.js';

class BidTermsInput {
  @AmountField() priceOffered!: number;
  @IdField() truckId!: Id;
  @IdField() driverId!: Id;
  @DayOrInstantField() deliveringTime!: DayOrInstant;
  @SameDayField() allowSameDay?: boolean;
}

export class CreateShipmentOfferInput extends BidTermsInput {
  @IdField() shipmentId!: Id;
  @VersionField("The shipment's version that the carrier read.") expectedVersion?: number;
}

export class UpdateShipmentOfferInput extends PatchOf(BidTermsInput) {
  @VersionField() expectedVersion?: number;
}

export class AcceptOfferInput extends VersionInput {
  @AmountField({
    optional: true,
    max: Number.MAX_SAFE_INTEGER,
    description: 'The total with VAT that the client saw. A higher one is refused as offer_changed.',
  })
  expectedTotal?: number;
}

export class BookNowInput {
  @IdField() truckId!: Id;
  @IdField() driverId!: Id;
  @DayOrInstantField({
    optional: true,
    description: "The client's drop-off date by default, and never later.",
  })
  deliveringTime?: DayOrInstant;

  @SameDayField() allowSameDay?: boolean;
  @VersionField("The shipment's version that the carrier read. It changes with the price.")
  expectedVersion?: number;
}

export class OffersQuery extends PageQuery {
  @ChoiceField(OFFER_STATUSES, { optional: true }) status?: OfferStatus;
}

export const OFFER_SORTS = { ...BY_AGE, priceOffered: ['priceBaisa'] };

export class SyncedOffersQuery extends OffersQuery {
  @UpdatedSinceField() updatedSince?: Date;
  @CursorField() cursor?: Cursor;
}

export class SortedOffersQuery extends SyncedOffersQuery {
  @SortField(OFFER_SORTS) sort?: string;
}

export class MyOffersQuery extends SortedOffersQuery {
  @IdField({ optional: true }) shipmentId?: Id;
  @FlagField({
    optional: true,
    description: 'Only those with a counter-offer to answer, or on a load that has changed.',
  })
  isMyTurn?: boolean;
}
