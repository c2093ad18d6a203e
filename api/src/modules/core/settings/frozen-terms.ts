import { Prop } from '@nestjs/mongoose';
import type { WaitingTerms } from '../../../domain/core/waiting-terms.js';
import type { Rates, ZeroRateReason } from '../../../domain/ledger/charges.js';
import { Part } from '../../../platform/database/models.js';
import type { Party } from '../users/user.mappers.js';
import type { Settings } from './settings.schema.js';

/** The part of the settings that a contract keeps from its award. Tax follows the law of each month instead. */
@Part()
export class AgreedRates {
  @Prop({ type: Number, required: true }) commissionBps!: number;
  @Prop({ type: Number, required: true }) lateCancellationBps!: number;
  @Prop({ type: Number, required: true }) arrivedCancellationBps!: number;
  @Prop({ type: Number, required: true }) disputeWindowHours!: number;
}

/** The settings as they stood at acceptance. */
@Part()
export class FrozenTerms extends AgreedRates implements Rates {
  @Prop({ type: Number, required: true }) vatBps!: number;
  @Prop({ type: Boolean, required: true }) isCarrierVatRegistered!: boolean;
  @Prop({ type: String }) carrierVatNumber?: string;
  @Prop({ type: Boolean }) isOperatorVatRegistered?: boolean;
  @Prop({ type: String }) operatorVatNumber?: string;
  @Prop({ type: String }) zeroRateReason?: ZeroRateReason;
}

@Part()
export class StoredWaitingTerms implements WaitingTerms {
  @Prop({ type: Number, required: true }) freeHours!: number;
  @Prop({ type: Number }) hourlyBaisa?: number;
}

export function agreedRatesOf(settings: Settings): AgreedRates {
  const { commissionBps, lateCancellationBps, arrivedCancellationBps, disputeWindowHours } = settings;
  return { commissionBps, lateCancellationBps, arrivedCancellationBps, disputeWindowHours };
}

/** The terms that a deal with this carrier would get now. */
export function termsFor(carrier: Party, settings: Settings): FrozenTerms {
  return {
    ...agreedRatesOf(settings),
    vatBps: settings.vatBps,
    isCarrierVatRegistered: carrier.vatNumber !== undefined,
    carrierVatNumber: carrier.vatNumber,
    isOperatorVatRegistered: settings.operatorVatNumber !== undefined,
    operatorVatNumber: settings.operatorVatNumber,
  };
}
