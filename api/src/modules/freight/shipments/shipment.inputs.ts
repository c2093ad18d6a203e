import type { DayOrInstant } from '../../../domain/core/calendar.js';
import {
  CARGO_UNIT_CODES,
  type CargoUnit,
  type Incoterm,
  INCOTERMS,
} from '../../../domain/core/catalogues/cargo.js';
import type { BorderPost } from '../../../domain/core/catalogues/countries.js';
import { accept, refuse } from '../../../domain/core/input/reading.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { CONTAINER_SIZES, type ContainerSize } from '../../../domain/freight/containers.js';
import { type Site, type Stop, STOP_KINDS, type StopKind } from '../../../domain/freight/stops.js';
import type { Id } from '../../../platform/database/ids.js';
import { BorderPostField, GulfPlaceField, TruckTypeField } from '../../../platform/input/catalogue-fields.js';
import { ContainerNumberField, LatitudeField, LongitudeField } from '../../../platform/input/code-fields.js';
import { FreeHoursField, WaitingRateField } from '../../../platform/input/common-inputs.js';
import { Field, PatchOf } from '../../../platform/input/field.js';
import {
  AmountField,
  ChoiceField,
  DayOrInstantField,
  FlagField,
  IdField,
  MeasureField,
  PhoneField,
  TextField,
  VersionField,
  WholeField,
} from '../../../platform/input/fields.js';
import { InputListField } from '../../../platform/input/list-field.js';
import {
  AudienceField,
  type ChosenAudience,
  OpensToMarketField,
} from '../../core/network/audience.inputs.js';

const CONTACT_NAME = { optional: true, maxLength: LIMITS.nameLength };
const OR_STOPS = { unless: 'stops' };

export class SiteInput implements Site {
  @ChoiceField(STOP_KINDS) kind!: StopKind;
  @GulfPlaceField({ example: 'sohar' }) place!: string;
  @TextField({ maxLength: LIMITS.addressLength }) address!: string;
  @LatitudeField() lat?: number;
  @LongitudeField() lon?: number;
  @TextField(CONTACT_NAME) contactName?: string;
  @PhoneField({ optional: true }) contactPhone?: string;

  @TextField({
    optional: true,
    maxLength: LIMITS.cargoDescriptionLength,
    description: 'What is loaded or unloaded here.',
  })
  cargo?: string;

  @WholeField({ optional: true, max: LIMITS.quantity, description: "In the load's unit." })
  quantity?: number;

  @FlagField({ optional: true, description: 'For the last stop of a container job.' })
  isEmptyReturn?: boolean;

  @TextField({
    optional: true,
    maxLength: LIMITS.nameLength,
    description:
      'Leave it out. It marks a stop that was copied from an answer, which gives way to flat fields beside it.',
  })
  timeZone?: string;
}

export class StopInput extends SiteInput implements Stop {
  @DayOrInstantField() date!: DayOrInstant;
  @DayOrInstantField({ optional: true, description: 'The end of a window that `date` opens.' })
  until?: DayOrInstant;
}

export class CreateShipmentInput {
  @GulfPlaceField(OR_STOPS) pickUpPlace?: string;
  @TextField({ ...OR_STOPS, maxLength: LIMITS.addressLength }) pickUpAddress?: string;
  @DayOrInstantField(OR_STOPS) pickUpDate?: DayOrInstant;
  @LatitudeField() pickUpLat?: number;
  @LongitudeField() pickUpLon?: number;
  @TextField(CONTACT_NAME) pickUpContactName?: string;
  @PhoneField({ optional: true }) pickUpContactPhone?: string;

  @GulfPlaceField(OR_STOPS) dropOffPlace?: string;
  @TextField({ ...OR_STOPS, maxLength: LIMITS.addressLength }) dropOffAddress?: string;
  @DayOrInstantField(OR_STOPS) dropOffDate?: DayOrInstant;
  @LatitudeField() dropOffLat?: number;
  @LongitudeField() dropOffLon?: number;
  @TextField(CONTACT_NAME) dropOffContactName?: string;
  @PhoneField({ optional: true }) dropOffContactPhone?: string;

  @InputListField(StopInput, {
    optional: true,
    max: LIMITS.stops,
    description: 'From 2 to 12, in order, in place of the `pickUp…` and `dropOff…` fields.',
  })
  stops?: StopInput[];

  @TruckTypeField() truckType!: string;
  @TextField({ maxLength: LIMITS.cargoDescriptionLength }) cargoDescription!: string;
  @ChoiceField(CARGO_UNIT_CODES) cargoUnit!: CargoUnit;
  @WholeField({ max: LIMITS.quantity }) quantity!: number;
  @MeasureField({ max: LIMITS.weightKg }) weightKg!: number;
  @ChoiceField(INCOTERMS, { optional: true }) incoterm?: Incoterm;
  @TextField({ optional: true, maxLength: LIMITS.otherRequirementsLength }) otherRequirements?: string;

  @TextField({
    optional: true,
    maxLength: LIMITS.referenceLength,
    description: "The client's own, such as an order number.",
  })
  reference?: string;

  @TextField({
    optional: true,
    maxLength: LIMITS.costCentreLength,
    description: "For the client's own reports. No carrier sees it, and it can be changed at any time.",
  })
  costCentre?: string;

  @FlagField({
    optional: true,
    description:
      "Sends each drop-off's contact the tracking link by WhatsApp or SMS, once the truck is loaded. It can be changed at any time.",
  })
  sendsTracking?: boolean;

  @MeasureField({ optional: true, max: LIMITS.distanceKm, description: 'Corrects the estimate.' })
  distanceKm?: number;

  @ChoiceField(CONTAINER_SIZES, { optional: true, description: 'Makes the load a container job.' })
  containerSize?: ContainerSize;

  @ContainerNumberField() containerNumber?: string;
  @TextField({ optional: true, maxLength: LIMITS.codeLength, isCode: true }) containerSeal?: string;

  @DayOrInstantField({ optional: true, description: "The end of the container's free time." })
  containerFreeUntil?: DayOrInstant;

  @BorderPostField({
    optional: true,
    description: 'For a load that leaves or enters Oman. By default, the open post on the shortest road.',
  })
  borderPost?: BorderPost;
}

export class MarketLoadInput extends CreateShipmentInput {
  @AmountField({
    optional: true,
    description:
      'OMR without VAT at which the first eligible carrier may take the load. Refused on a call-off.',
  })
  bookNowPrice?: number;
  @FreeHoursField() freeHours?: number;
  @WaitingRateField() waitingRate?: number;
  @AudienceField() audience?: ChosenAudience;
  @OpensToMarketField() opensToMarketAt?: Date;
}

export class OrderInput extends MarketLoadInput {
  @WholeField({
    optional: true,
    max: LIMITS.trucksPerOrder,
    description: 'Makes that many loads alike, as one order.',
  })
  truckCount?: number;
}

/** A caller who sends a price for a call-off believes that it counts, and is told that it does not. */
export function NoPriceField(
  applies: (input: Record<string, unknown>) => boolean = () => true,
): PropertyDecorator {
  return Field({
    optional: true,
    description: "Refused on a call-off, which is at its contract's price.",
    read: (_sent, input) => (applies(input) ? refuse('price_is_fixed') : accept(undefined)),
    schema: { type: Number, oneOf: [{ type: 'number' }, { type: 'string' }] },
  });
}

const isCallOff = ({ contractId, laneId }: Record<string, unknown>): boolean =>
  Boolean(contractId) || Boolean(laneId);

export class PostShipmentInput extends OrderInput {
  @IdField({
    optional: true,
    description: 'Calls the load off under this running contract, without bidding.',
  })
  contractId?: Id;

  @IdField({
    optional: true,
    description:
      'Calls the load off on this lane of an awarded tender, from the carrier that is furthest below its share.',
  })
  laneId?: Id;

  @NoPriceField(isCallOff) priceOffered?: never;
  @NoPriceField(isCallOff) agreedPrice?: never;
  @NoPriceField(isCallOff) price?: never;
}

export class UpdateShipmentInput extends PatchOf(MarketLoadInput) {
  @FlagField({
    optional: true,
    description:
      'Lets the terms change although there are offers. Each then waits for its carrier to stand by it.',
  })
  resetOffers?: boolean;
  @VersionField() expectedVersion?: number;
}

export class ReferenceQuery {
  @TextField({ maxLength: LIMITS.referenceLength, example: 'PO-1042' }) reference!: string;
}
