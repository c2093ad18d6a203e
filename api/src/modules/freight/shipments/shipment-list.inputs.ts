import type { Day } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { type Side, SIDES } from '../../../domain/core/roles.js';
import {
  SHIPMENT_STAGES,
  SHIPMENT_STATUSES,
  type ShipmentStage,
  type ShipmentStatus,
} from '../../../domain/freight/shipments.js';
import type { Id } from '../../../platform/database/ids.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { BY_AGE, SortField } from '../../../platform/database/sorting.js';
import { type Cursor, CursorField, UpdatedSinceField } from '../../../platform/database/syncing.js';
import { GulfPlaceField, TruckTypeField } from '../../../platform/input/catalogue-fields.js';
import {
  ChoiceField,
  DayField,
  FlagField,
  IdField,
  SearchField,
  TextField,
} from '../../../platform/input/fields.js';

export class ShipmentsQuery extends PageQuery {
  @SearchField(
    "the number, any stop's place, cargo, truck type or client's name; in my own shipments also the contract's and the container's number, and any part of the reference",
  )
  q?: string;

  @TextField({
    optional: true,
    maxLength: LIMITS.searchLength,
    isCode: true,
    description: 'An _id, or a number such as SH-000123 or 123.',
  })
  id?: string;

  @GulfPlaceField({ optional: true }) pickUpPlace?: string;
  @GulfPlaceField({ optional: true }) dropOffPlace?: string;
  @TruckTypeField({ optional: true }) type?: string;
  @DayField({ optional: true, description: 'Picked up on this day.' }) pickUpDate?: Day;
  @DayField({ optional: true, description: 'Dropped off on this day.' }) dropOffDate?: Day;
  @DayField({ optional: true, description: 'Picked up on this day or later.' }) pickUpFrom?: Day;
  @DayField({ optional: true, description: 'Picked up on this day or earlier.' }) pickUpTo?: Day;
  @IdField({ optional: true, description: 'Only the loads of this order.' }) orderId?: Id;

  @FlagField({
    optional: true,
    description:
      "One load stands for its order. In a list that is filtered by a state, one stands for the order's open loads.",
  })
  byOrder?: boolean;
}

export const MY_SHIPMENT_SORTS = {
  ...BY_AGE,
  pickUpDate: ['pickUpEndsAt'],
  reference: ['reference'],
  stage: ['stage'],
};

export class MyShipmentsQuery extends ShipmentsQuery {
  @SortField(MY_SHIPMENT_SORTS) sort?: string;

  @ChoiceField(SIDES, { optional: true, description: 'One side of a hybrid account. By default, both.' })
  as?: Side;

  @ChoiceField(SHIPMENT_STATUSES, { optional: true }) status?: ShipmentStatus;
  @ChoiceField(SHIPMENT_STAGES, { optional: true }) stage?: ShipmentStage;
  @IdField({ optional: true, description: 'Only the call-offs of this contract.' }) contractId?: Id;
  @TextField({
    optional: true,
    maxLength: LIMITS.referenceLength,
    description: "The client's reference, whole and as it is written.",
  })
  reference?: string;

  @SearchField("the carrier's name or id") carrier?: string;
  @SearchField("the truck's plate or id") truck?: string;

  @FlagField({
    optional: true,
    description:
      "Only those that wait for me: a client's offers to weigh, deliveries to confirm and failed call-offs, a carrier's loads to confirm or assign and trips to drive, either's proposals to answer, an admin's disputes.",
  })
  isMyTurn?: boolean;
}

export class SyncedShipmentsQuery extends MyShipmentsQuery {
  @UpdatedSinceField() updatedSince?: Date;
  @CursorField() cursor?: Cursor;
}
