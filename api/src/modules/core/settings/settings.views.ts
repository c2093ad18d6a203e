import type { PostalAddressView } from '../users/user.views.js';

export class TruckBanView {
  governorate!: string;
  /** 0 is Sunday. */
  weekdays!: number[];
  /** HH:MM in Muscat. */
  from!: string;
  until!: string;
  firstDay?: string;
  lastDay?: string;
  note?: string;
}

export class SettingsView {
  commissionPercent!: number;
  vatPercent!: number;
  /** Of the price, for cancelling less than 24 hours before pickup. */
  lateCancellationPercent!: number;
  /** Of the price, for cancelling once the truck has arrived. */
  arrivedCancellationPercent!: number;
  /** How long after delivery the client may dispute it. */
  disputeWindowHours!: number;
  /** How long after its period a bill is due. */
  paymentTermsDays!: number;
  onlyVerifiedCarriersMayBid!: boolean;
  /** Silence settles no delivery by an unverified carrier. */
  reviewUnverifiedDeliveries!: boolean;
  onlyVerifiedCarriersMayBookNow!: boolean;
  onlyVerifiedCarriersArePaid!: boolean;
  /** A second admin approves payout runs, and the other movements above `approvalAbove`. */
  secondAdminApproves!: boolean;
  /** OMR, of one kind of movement for one account within 24 hours. */
  approvalAbove!: number;
  adminsNeedSecondFactor!: boolean;
  /** OMR: the limits of one card payment. */
  leastCardAmount!: number;
  mostCardAmount!: number;
  /** The most WhatsApp messages and SMS in a day, codes and security notices aside. */
  dailyMessageCap!: number;
  /** The most codes that may be asked for in a day. */
  dailyCodeCap!: number;
  /** Who runs the market, as its invoices name it. */
  operatorName!: string;
  operatorAddress?: string;
  /** For e-invoices, like the next. */
  operatorPostalAddress?: PostalAddressView;
  /** The six digits of its commercial activity, for the lines of its commission. */
  operatorActivityCode?: string;
  operatorVatNumber?: string;
  /** Where clients send their transfers. */
  operatorIban?: string;
  /** The public site shows each of these four once it is set. */
  supportEmail?: string;
  supportPhone?: string;
  appStoreUrl?: string;
  playStoreUrl?: string;
  /** The border posts that take trucks, as places' codes. */
  borderPosts!: string[];
  /** A stop whose time falls in one gets a warning. */
  truckBans!: TruckBanView[];
}
