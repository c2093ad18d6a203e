import type { Day } from '../../../domain/core/calendar.js';
import { BORDER_POSTS, type BorderPost } from '../../../domain/core/catalogues/countries.js';
import { GOVERNORATES } from '../../../domain/core/catalogues/places.js';
import { LIMITS } from '../../../domain/core/limits.js';
import type { PostalAddress } from '../../../domain/core/postal-address.js';
import type { TruckBan } from '../../../domain/core/truck-bans.js';
import { WHOLE_BPS } from '../../../domain/ledger/charges.js';
import {
  ActivityCodeField,
  HttpsUrlField,
  IbanField,
  VatNumberField,
} from '../../../platform/input/code-fields.js';
import { PatchOf } from '../../../platform/input/field.js';
import {
  AmountField,
  ChoiceField,
  DayField,
  EmailField,
  FlagField,
  PercentField,
  PhoneField,
  TextField,
  WholeField,
} from '../../../platform/input/fields.js';
import { ChoiceListField, InputListField } from '../../../platform/input/list-field.js';
import { TimeField, WeekdaysField } from '../../../platform/input/week-fields.js';
import { PostalAddressField } from '../users/postal-address.inputs.js';

// Half each, so that commission and its VAT can never exceed the price.
const MAX_RATE_BPS = WHOLE_BPS / 2;
const MAX_DAILY_CAP = 1_000_000;

export class TruckBanInput implements TruckBan {
  @ChoiceField(GOVERNORATES.map(({ code }) => code)) governorate!: string;
  @WeekdaysField() weekdays!: number[];
  @TimeField() from!: string;
  @TimeField({ description: 'In Muscat. One that is not after `from` is on the next day.' }) until!: string;
  @DayField({ optional: true }) firstDay?: Day;
  @DayField({ optional: true }) lastDay?: Day;
  @TextField({
    optional: true,
    maxLength: LIMITS.titleLength,
    description: 'Such as the roads that it is for.',
  })
  note?: string;
}

class SettingsInput {
  @PercentField({ max: MAX_RATE_BPS })
  commissionPercent!: number;

  @PercentField({ max: MAX_RATE_BPS })
  vatPercent!: number;

  @PercentField()
  lateCancellationPercent!: number;

  @PercentField()
  arrivedCancellationPercent!: number;

  @WholeField({ max: 720 })
  disputeWindowHours!: number;

  @WholeField({ min: 0, max: 365 })
  paymentTermsDays!: number;

  @FlagField()
  onlyVerifiedCarriersMayBid!: boolean;

  @FlagField()
  reviewUnverifiedDeliveries!: boolean;

  @FlagField()
  onlyVerifiedCarriersMayBookNow!: boolean;

  @FlagField()
  onlyVerifiedCarriersArePaid!: boolean;

  @FlagField()
  secondAdminApproves!: boolean;

  @AmountField({ min: 0 })
  approvalAbove!: number;

  @FlagField()
  adminsNeedSecondFactor!: boolean;

  @AmountField()
  leastCardAmount!: number;

  @AmountField()
  mostCardAmount!: number;

  @WholeField({ min: 0, max: MAX_DAILY_CAP })
  dailyMessageCap!: number;

  @WholeField({ min: 0, max: MAX_DAILY_CAP })
  dailyCodeCap!: number;

  @TextField({ maxLength: LIMITS.nameLength })
  operatorName!: string;

  @TextField({ optional: true, multiline: true, maxLength: LIMITS.addressLength })
  operatorAddress?: string;

  @PostalAddressField()
  operatorPostalAddress?: PostalAddress;

  @ActivityCodeField()
  operatorActivityCode?: string;

  @VatNumberField({ optional: true })
  operatorVatNumber?: string;

  @IbanField({ optional: true })
  operatorIban?: string;

  @EmailField({ optional: true })
  supportEmail?: string;

  @PhoneField({ optional: true })
  supportPhone?: string;

  @HttpsUrlField({ optional: true })
  appStoreUrl?: string;

  @HttpsUrlField({ optional: true })
  playStoreUrl?: string;

  @ChoiceListField(BORDER_POSTS, { optional: true, description: 'The posts that take trucks.' })
  borderPosts?: BorderPost[];

  @InputListField(TruckBanInput, {
    optional: true,
    max: LIMITS.truckBans,
    description: 'Replaces the whole list.',
  })
  truckBans?: TruckBanInput[];
}

export class UpdateSettingsInput extends PatchOf(SettingsInput) {}
