import type { DriverLanguage, Language } from '../../../domain/core/language.js';
import { FleetMemberView } from '../bookings/fleet.views.js';

export class DriverView extends FleetMemberView {
  firstName!: string;
  lastName!: string;
  phoneNumber!: string;
  /** Present when no country has such a number, so that it should be corrected. */
  isPhoneUndiallable?: boolean;
  /** `pageLang`, when that is English or Arabic. */
  lang?: Language;
  /** The language that the driver page opens in. Without it, the phone's own. */
  pageLang?: DriverLanguage;
  /** Whether each trip's link is sent to the driver's phone. Absent means true. */
  wantsMessages?: boolean;
  licenceExpiry?: string;
  workCertificate?: string;
}
