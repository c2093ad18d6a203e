import { account } from './en/account';
import { addresses } from './en/addresses';
import { apiKeys } from './en/api-keys';
import { imports } from './en/imports';
import { team } from './en/team';
import { webhooks } from './en/webhooks';
import { auth } from './en/auth';
import { bids } from './en/bids';
import { bills } from './en/bills';
import { callOffs } from './en/call-offs';
import { common } from './en/common';
import { contracts } from './en/contracts';
import { credit } from './en/credit';
import { errors } from './en/errors';
import { fleet } from './en/fleet';
import { landing } from './en/landing';
import { map } from './en/map';
import { notifications } from './en/notifications';
import { offers } from './en/offers';
import { profile } from './en/profile';
import { running } from './en/running';
import { schedules } from './en/schedules';
import { shell } from './en/shell';
import { shipments } from './en/shipments';
import { timeline } from './en/timeline';
import { tracking } from './en/tracking';
import { trips } from './en/trips';

/** One file for each feature. `||||` separates a label's singular from its plural. */
export const en = {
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
