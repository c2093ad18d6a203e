import { hashPassword, isRightPassword } from '../../modules/accounts/auth/passwords.js';
import { NotificationsService } from '../../modules/core/notifications/notifications.service.js';
import { UsersService } from '../../modules/core/users/users.service.js';
import { MovableClock } from '../../platform/clock.js';
import type { Config } from '../../platform/config/config.js';
import { Outbox } from '../../platform/jobs/outbox.js';
import { openServices } from '../application.js';
import { keptSecret, randomPassword } from '../installation.js';
import { saveAddresses } from './addresses.js';
import { leaveDeskWork } from './back-office.js';
import { CALL_OFF_STORIES, setSchedule } from './call-off-stories.js';
import { playAgreedChanges, playOpenChange } from './changed-plans.js';
import { playContracts } from './contracts.js';
import { advertiseEmptyTrucks } from './empty-trucks.js';
import { finishBooks, openBooks, settleUp } from './finance.js';
import { DEMO_EMAILS, DEMO_SIGN_INS, registerFirms } from './firms.js';
import { buildFleets } from './fleets.js';
import { playHaggling } from './haggling.js';
import { LANE_STORIES, saveLaneAlerts } from './lane-stories.js';
import { importNextWeek } from './next-week.js';
import { registerOwnerDriver } from './owner-driver.js';
import { playRealFreight } from './real-freight.js';
import { SPOT_STORIES } from './shipment-stories.js';
import { playShipments } from './shipments.js';
import { Stage } from './stage.js';
import { buildTeams, COLLEAGUE_EMAILS } from './teams.js';
import { playTenders } from './tenders.js';
import { buildTrust } from './trust.js';

const SETTLED_UP_DAYS_AGO = 28;
/** Everybody has read what happened before then. */
const CAUGHT_UP_DAYS_AGO = 2;

export interface DemoSignIns {
  emails: string[];
  password: string;
}

/** Fills an installation that has no users yet. Answers nothing when the installation holds other data instead. */
export async function prepareDemo(config: Config): Promise<DemoSignIns | undefined> {
  const clock = new MovableClock();
  // The demo's own registrations must not be turned away by a low factor, and its made-up numbers get no messages.
  const quiet = { ...config, rateLimitFactor: 1_000, providers: {} };
  const services = await openServices(quiet, { runsJobs: false, clock });
  try {
    const users = services.get(UsersService);
    const isFirstRun = await users.isEmpty();
    const admin = await users.byEmail(DEMO_SIGN_INS.admin);
    if (!isFirstRun && !admin) return undefined;

    const { DEMO_PASSWORD = '' } = process.env;
    const password =
      DEMO_PASSWORD === ''
        ? await keptSecret(config.dataDir, 'demo-password', randomPassword)
        : DEMO_PASSWORD;
    if (isFirstRun) {
      console.log('Making the demo data');
      const stage = new Stage(services, clock);
      const cast = await registerFirms(stage, password);
      await buildTeams(stage, cast, password);
      const rigs = await buildFleets(stage, cast);
      await saveAddresses(stage, cast);
      await saveLaneAlerts(stage, cast);
      await openBooks(stage, cast, password);
      await playContracts(stage, cast);
      const stories = [...SPOT_STORIES, ...LANE_STORIES, ...CALL_OFF_STORIES].sort(
        (one, other) => other.postedDaysAgo - one.postedDaysAgo,
      );
      const playPosted = (since: number, until: number): Promise<void> =>
        playShipments(
          stage,
          cast,
          rigs,
          stories.filter(({ postedDaysAgo }) => postedDaysAgo <= since && postedDaysAgo > until),
        );
      await playPosted(Infinity, SETTLED_UP_DAYS_AGO);
      stage.goBack(SETTLED_UP_DAYS_AGO);
      await settleUp(stage, cast);
      await playPosted(SETTLED_UP_DAYS_AGO, CAUGHT_UP_DAYS_AGO);
      await playAgreedChanges(stage, cast, rigs);
      for (const firm of Object.values(cast)) await services.get(NotificationsService).markAllRead(firm);
      await playPosted(CAUGHT_UP_DAYS_AGO, -Infinity);
      await finishBooks(stage, cast);
      await leaveDeskWork(stage, cast);
      await playHaggling(stage, cast, rigs);
      await playRealFreight(stage, cast);
      await playOpenChange(stage, cast, rigs);
      await playTenders(stage, cast);
      await setSchedule(stage, cast);
      await importNextWeek(stage, cast);
      await advertiseEmptyTrucks(stage, cast, rigs);
      await buildTrust(stage, cast);
      await registerOwnerDriver(stage);
      // The demo's past is no news.
      await services.get(Outbox).discardAll('notification-mail');
      await services.get(Outbox).discardAll('live');
    } else {
      await keepPasswordsTrue(users, password);
    }
    return { emails: Object.values(DEMO_SIGN_INS), password };
  } finally {
    await services.close();
  }
}

/** What is printed has to work, also after `DEMO_PASSWORD` has changed. */
async function keepPasswordsTrue(users: UsersService, password: string): Promise<void> {
  for (const email of [...DEMO_EMAILS, ...COLLEAGUE_EMAILS]) {
    const user = await users.byEmail(email);
    if (user && !(await isRightPassword(password, user.passwordHash))) {
      await users.update(user._id, { passwordHash: await hashPassword(password) });
    }
  }
}
