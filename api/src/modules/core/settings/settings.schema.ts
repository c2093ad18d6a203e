import { Prop } from '@nestjs/mongoose';
import type { BorderPost } from '../../../domain/core/catalogues/countries.js';
import type { PostalAddress } from '../../../domain/core/postal-address.js';
import type { TruckBan } from '../../../domain/core/truck-bans.js';
import type { Id } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** One document, which holds only what an admin has changed from the defaults. */
@Stored('settings')
export class StoredSettings {
  _id!: Id;
  @Prop({ type: Number }) commissionBps?: number;
  @Prop({ type: Number }) vatBps?: number;
  @Prop({ type: Number }) lateCancellationBps?: number;
  @Prop({ type: Number }) arrivedCancellationBps?: number;
  @Prop({ type: Number }) disputeWindowHours?: number;
  @Prop({ type: Number }) paymentTermsDays?: number;
  @Prop({ type: Boolean }) onlyVerifiedCarriersMayBid?: boolean;
  @Prop({ type: Boolean }) reviewUnverifiedDeliveries?: boolean;
  @Prop({ type: Boolean }) onlyVerifiedCarriersMayBookNow?: boolean;
  @Prop({ type: Boolean }) onlyVerifiedCarriersArePaid?: boolean;
  @Prop({ type: Boolean }) secondAdminApproves?: boolean;
  @Prop({ type: Number }) approvalAboveBaisa?: number;
  @Prop({ type: Boolean }) adminsNeedSecondFactor?: boolean;
  @Prop({ type: Number }) leastCardBaisa?: number;
  @Prop({ type: Number }) mostCardBaisa?: number;
  @Prop({ type: Number }) dailyMessageCap?: number;
  @Prop({ type: Number }) dailyCodeCap?: number;

  @Prop({ type: String }) operatorName?: string;
  @Prop({ type: String }) operatorAddress?: string;
  @Prop({ type: Object }) operatorPostalAddress?: PostalAddress;
  @Prop({ type: String }) operatorActivityCode?: string;
  @Prop({ type: String }) operatorVatNumber?: string;
  @Prop({ type: String }) operatorIban?: string;

  @Prop({ type: String }) supportEmail?: string;
  @Prop({ type: String }) supportPhone?: string;
  @Prop({ type: String }) appStoreUrl?: string;
  @Prop({ type: String }) playStoreUrl?: string;
  @Prop({ type: [String], default: undefined }) borderPosts?: BorderPost[];
  @Prop({ type: [Object], default: undefined }) truckBans?: TruckBan[];
}

type WithoutDefault =
  | 'operatorAddress'
  | 'operatorPostalAddress'
  | 'operatorActivityCode'
  | 'operatorVatNumber'
  | 'operatorIban'
  | 'supportEmail'
  | 'supportPhone'
  | 'appStoreUrl'
  | 'playStoreUrl';
export type Settings = Required<Omit<StoredSettings, '_id' | WithoutDefault>> &
  Pick<StoredSettings, WithoutDefault>;
