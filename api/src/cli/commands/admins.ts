import type { INestApplicationContext } from '@nestjs/common';
import { Refusal } from '../../domain/errors.js';
import { readEmail } from '../../domain/core/input/contact.js';
import { readNewPassword } from '../../domain/core/input/password.js';
import { RegistrationService } from '../../modules/accounts/auth/registration.service.js';
import { AdminsService } from '../../modules/accounts/teams/admins.service.js';
import { OperatorError } from '../../platform/operator-error.js';
import { openServices } from '../application.js';
import { randomPassword, withDatabase } from '../installation.js';

type Work = (services: INestApplicationContext, email: string, password: string) => Promise<unknown>;

/** Runs `work` with the password in ADMIN_PASSWORD or else a random one, which is then printed. */
async function withAdmin(
  typedEmail: string,
  work: Work,
  words: { done: string; refused: string },
): Promise<void> {
  const email = readEmail(typedEmail);
  if (!email.ok) throw new OperatorError(`${typedEmail} is not an e-mail address.`);
  const isChosen = Boolean(process.env.ADMIN_PASSWORD);
  const password = isChosen ? String(process.env.ADMIN_PASSWORD) : randomPassword();
  if (!readNewPassword(password).ok) {
    throw new OperatorError(
      'ADMIN_PASSWORD needs 8 to 128 characters, with a lower-case letter, a capital, and a number or symbol.',
    );
  }

  await withDatabase(async (config) => {
    const services = await openServices(config, { runsJobs: false });
    try {
      await work(services, email.value, password);
    } catch (error) {
      throw error instanceof Refusal ? new OperatorError(`${email.value} ${words.refused}.`) : error;
    } finally {
      await services.close();
    }
  });
  console.log(`${words.done} the admin ${email.value}.${isChosen ? '' : ` Password: ${password}`}`);
}

export function createAdmin(options: { email: string; name: string }): Promise<void> {
  const create: Work = (services, email, password) =>
    services.get(RegistrationService).createAdmin({ email, password, firstName: options.name });
  return withAdmin(options.email, create, { done: 'Created', refused: 'is already registered' });
}

export function recoverAdmin(options: { email: string }): Promise<void> {
  const recover: Work = (services, email, password) => services.get(AdminsService).recover(email, password);
  return withAdmin(options.email, recover, { done: 'Recovered', refused: 'is not an admin' });
}
