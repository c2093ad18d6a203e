import {
  CONTRACT_PERIODS,
  CONTRACT_STATUSES,
  type ContractPeriod,
  type ContractStatus,
} from '../../../domain/contracts/contracts.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { PRICE_BASES, type PriceBasis } from '../../../domain/core/offers.js';
import { type Side, SIDES } from '../../../domain/core/roles.js';
import type { Id } from '../../../platform/database/ids.js';
import { PageQuery } from '../../../platform/database/paging.js';
import { PlaceField, TruckTypeField } from '../../../platform/input/catalogue-fields.js';
import { FreeHoursField, WaitingRateField } from '../../../platform/input/common-inputs.js';
import { PatchOf } from '../../../platform/input/field.js';
import {
  AmountField,
  ChoiceField,
  IdField,
  MeasureField,
  SearchField,
  TextField,
  VersionField,
  WholeField,
} from '../../../platform/input/fields.js';
import { FileField, Upload } from '../../../platform/input/upload.js';
import {
  AudienceField,
  type ChosenAudience,
  OpensToMarketField,
} from '../../core/network/audience.inputs.js';

export class CreateContractInput {
  @WholeField({ max: LIMITS.shipmentsPerPeriod, description: 'Shipments in one period.' })
  averageNumberOfShipments!: number;

  @ChoiceField(CONTRACT_PERIODS)
  period!: ContractPeriod;

  @AmountField()
  priceOffered!: number;

  @ChoiceField(PRICE_BASES)
  priceOfferedRelated!: PriceBasis;

  @MeasureField({ max: LIMITS.distanceKm, description: 'Kilometres, with up to two decimals.' })
  averageShipmentDistance!: number;

  @WholeField({ max: LIMITS.contractMonths, description: 'Months.' })
  contractDuration!: number;

  @TextField({ optional: true, maxLength: LIMITS.titleLength })
  title?: string;

  @PlaceField({ optional: true })
  origin?: string;

  @PlaceField({ optional: true })
  destination?: string;

  @TruckTypeField({ optional: true })
  truckType?: string;

  @TextField({ optional: true, multiline: true, maxLength: LIMITS.notesLength })
  notes?: string;
  @FreeHoursField() freeHours?: number;
  @WaitingRateField() waitingRate?: number;
  @AudienceField() audience?: ChosenAudience;
  @OpensToMarketField() opensToMarketAt?: Date;

  @FileField({ optional: true, description: 'Every carrier of its audience may read it.' })
  initialContractFile?: Upload;
}

export class PostContractInput extends CreateContractInput {
  @IdField({
    optional: true,
    description: 'An awarded contract of mine that this one renews. Its file is used if none is sent.',
  })
  renewalOf?: Id;
}

export class UpdateContractInput extends PatchOf(CreateContractInput) {
  @VersionField()
  expectedVersion?: number;
}

export class ContractsQuery extends PageQuery {
  @SearchField("the number, title, notes, places, truck type or client's name")
  q?: string;

  @ChoiceField(CONTRACT_PERIODS, { optional: true })
  period?: ContractPeriod;

  @ChoiceField(PRICE_BASES, { optional: true })
  priceOfferedRelated?: PriceBasis;

  @PlaceField({ optional: true })
  origin?: string;

  @PlaceField({ optional: true })
  destination?: string;

  @TruckTypeField({ optional: true })
  truckType?: string;

  @AmountField({ optional: true, min: 0 })
  minPrice?: number;

  @AmountField({ optional: true, min: 0 })
  maxPrice?: number;

  @WholeField({ optional: true, min: 0, description: 'Months.' })
  minDuration?: number;

  @WholeField({ optional: true, min: 0, description: 'Months.' })
  maxDuration?: number;
}

export class MyContractsQuery extends ContractsQuery {
  @ChoiceField(SIDES, { optional: true, description: 'One side of a hybrid account. By default, both.' })
  as?: Side;

  @ChoiceField(CONTRACT_STATUSES, { optional: true })
  status?: ContractStatus;
}
