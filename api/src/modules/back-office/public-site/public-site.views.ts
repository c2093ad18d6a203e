import { PickType } from '@nestjs/swagger';
import type { ChannelName } from '../../../domain/core/channels.js';
import { SettingsView } from '../../core/settings/settings.views.js';

export class SiteView extends PickType(SettingsView, [
  'operatorName',
  'operatorAddress',
  'supportEmail',
  'supportPhone',
  'appStoreUrl',
  'playStoreUrl',
  'commissionPercent',
  'vatPercent',
  'lateCancellationPercent',
  'arrivedCancellationPercent',
  'disputeWindowHours',
  'paymentTermsDays',
]) {
  /** Those that are set up. With `whatsapp` or `sms`, people can sign in by code. */
  channels!: ChannelName[];
  /** The `applicationServerKey` for a push subscription. */
  pushKey?: string;
  /** Whether clients can add credit by card. */
  takesCards!: boolean;
}

/** Field by field, so that a new setting stays private until it is added here. */
export function toSiteView(
  settings: SettingsView,
  services: Pick<SiteView, 'channels' | 'pushKey' | 'takesCards'>,
): SiteView {
  return {
    operatorName: settings.operatorName,
    operatorAddress: settings.operatorAddress,
    supportEmail: settings.supportEmail,
    supportPhone: settings.supportPhone,
    appStoreUrl: settings.appStoreUrl,
    playStoreUrl: settings.playStoreUrl,
    commissionPercent: settings.commissionPercent,
    vatPercent: settings.vatPercent,
    lateCancellationPercent: settings.lateCancellationPercent,
    arrivedCancellationPercent: settings.arrivedCancellationPercent,
    disputeWindowHours: settings.disputeWindowHours,
    paymentTermsDays: settings.paymentTermsDays,
    ...services,
  };
}
