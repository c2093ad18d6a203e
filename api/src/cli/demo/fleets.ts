import { addDays } from '../../domain/core/calendar.js';
import type { DriverLanguage } from '../../domain/core/language.js';
import { DriversService } from '../../modules/fleet/drivers/drivers.service.js';
import { TrucksService } from '../../modules/fleet/trucks/trucks.service.js';
import { type Id, toId } from '../../platform/database/ids.js';
import type { Cast, FirmName } from './firms.js';
import type { Stage } from './stage.js';

interface Rig {
  carrier: FirmName;
  plate: string;
  truckType: string;
  /** Left out for an owner-driver, who got his record at registration. */
  driver?: [firstName: string, lastName: string, pageLang: DriverLanguage];
  /** Days from the demo's first start until the insurance and the licence run out. */
  daysLeft?: [insurance: number, licence: number];
}

/** A truck and its usual driver. All of them are fictional. */
const RIGS = {
  caravanFlatbed: {
    carrier: 'caravan',
    plate: '4821 BK',
    truckType: 'flatbed-40ft',
    driver: ['Khalid', 'Al Tajribi', 'ar'],
  },
  caravanCurtain: {
    carrier: 'caravan',
    plate: '7730 BK',
    truckType: 'curtainside-40ft',
    driver: ['Imran', 'Namoona', 'en'],
    daysLeft: [18, 400],
  },
  caravanSecondCurtain: {
    carrier: 'caravan',
    plate: '7731 BK',
    truckType: 'curtainside-40ft',
    driver: ['Talib', 'Al Namudhaji', 'ar'],
  },
  caravanChiller: {
    carrier: 'caravan',
    plate: '1594 DA',
    truckType: 'chiller-40ft',
    driver: ['سعيد', 'المثالي', 'ar'],
  },
  caravanBox: {
    carrier: 'caravan',
    plate: '2206 MR',
    truckType: 'box-10t',
    driver: ['Rajan', 'Udaharan', 'en'],
    daysLeft: [200, 25],
  },
  caravanSpare: {
    carrier: 'caravan',
    plate: '9017 BK',
    truckType: 'flatbed-45ft',
    driver: ['Yousuf', 'Al Mithali', 'ar'],
    daysLeft: [-4, 300],
  },
  hajarFlatbed: {
    carrier: 'hajar',
    plate: '3348 HD',
    truckType: 'flatbed-45ft',
    driver: ['Nasser', 'Al Namudhaji', 'ar'],
  },
  hajarBox: { carrier: 'hajar', plate: '6152 HD', truckType: 'box-7t', driver: ['Bilal', 'Misaal', 'ur'] },
  sandsFlatbed: {
    carrier: 'sands',
    plate: '5509 RS',
    truckType: 'flatbed-40ft',
    driver: ['حمد', 'التجريبي', 'ar'],
  },
  tradersBox: {
    carrier: 'traders',
    plate: '8463 MA',
    truckType: 'box-10t',
    driver: ['Anwar', 'Namoona', 'hi'],
  },
  ownerFlatbed: { carrier: 'ownerDriver', plate: '1276 YS', truckType: 'flatbed-40ft' },
} satisfies Record<string, Rig>;

export type RigName = keyof typeof RIGS;
export type Rigs = Record<RigName, { carrier: FirmName; truckId: Id; driverId: Id }>;

const OPENED_DAYS_AGO = 59;

export async function buildFleets(stage: Stage, cast: Cast): Promise<Rigs> {
  const [trucks, drivers] = [stage.use(TrucksService), stage.use(DriversService)];
  stage.goBack(OPENED_DAYS_AGO);
  const inDays = (days: number): string => addDays(stage.clock.today(), OPENED_DAYS_AGO + days);

  const rigs: Record<string, Rigs[RigName]> = {};
  for (const [index, [name, rig]] of Object.entries<Rig>(RIGS).entries()) {
    const [carrier, [insurance, licence] = [240, 500]] = [cast[rig.carrier], rig.daysLeft];
    if (rig.driver) {
      const [firstName, lastName, pageLang] = rig.driver;
      await drivers.create(carrier, {
        firstName,
        lastName,
        pageLang,
        phoneNumber: `+96800000${200 + index}`,
        licenceExpiry: inDays(licence),
      });
    }
    const [newest] = (await drivers.listMine(carrier, {})).items;
    const truck = await trucks.create(carrier, {
      plateNumber: rig.plate,
      truckType: rig.truckType,
      usualDriverId: newest && toId(newest._id),
      registrationExpiry: inDays(150 + 11 * index),
      insuranceExpiry: inDays(insurance),
      operatingCardExpiry: inDays(320 - 9 * index),
    });
    if (newest) rigs[name] = { carrier: rig.carrier, truckId: toId(truck._id), driverId: toId(newest._id) };
  }
  return rigs as Rigs;
}
