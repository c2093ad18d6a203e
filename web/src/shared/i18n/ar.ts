import { account } from './ar/account';
import { addresses } from './ar/addresses';
import { apiKeys } from './ar/api-keys';
import { imports } from './ar/imports';
import { team } from './ar/team';
import { webhooks } from './ar/webhooks';
import { auth } from './ar/auth';
import { bids } from './ar/bids';
import { bills } from './ar/bills';
import { callOffs } from './ar/call-offs';
import { common } from './ar/common';
import { contracts } from './ar/contracts';
import { credit } from './ar/credit';
import { errors } from './ar/errors';
import { fleet } from './ar/fleet';
import { landing } from './ar/landing';
import { map } from './ar/map';
import { notifications } from './ar/notifications';
import { offers } from './ar/offers';
import { profile } from './ar/profile';
import { running } from './ar/running';
import { schedules } from './ar/schedules';
import { shell } from './ar/shell';
import { shipments } from './ar/shipments';
import { timeline } from './ar/timeline';
import { tracking } from './ar/tracking';
import { trips } from './ar/trips';
import type { Labels } from './labels';

/** A plural label has six forms, separated by `||||`: for 0, 1, 2, 3 to 10, 11 to 99, and the rest. */
export const ar: Labels = {
  account,
  addresses,
  apiKeys,
  imports,
  team,
  webhooks,
  auth,
  bids,
  bills,
  callOffs,
  common,
  contracts,
  credit,
  errors,
  fleet,
  landing,
  map,
  notifications,
  offers,
  profile,
  running,
  schedules,
  shell,
  shipments,
  timeline,
  tracking,
  trips,
};
