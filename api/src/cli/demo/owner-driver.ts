import { RegistrationService } from '../../modules/accounts/auth/registration.service.js';
import type { Stage } from './stage.js';

/** No Omani number begins with a zero, so no provider can bring his codes to a real phone. */
export const DEMO_PHONE = '+96800000199';

/** A fictional owner-driver with no e-mail address, who has yet to add his truck. */
export async function registerOwnerDriver(stage: Stage): Promise<void> {
  const details = { phoneNumber: DEMO_PHONE, firstName: 'Demo', lastName: 'Owner-Driver' };
  await stage.use(RegistrationService).welcomeOwnerDriver({ address: 'demo' }, details);
}
