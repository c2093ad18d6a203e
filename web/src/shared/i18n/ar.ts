import { addresses } from './ar/addresses';
import { apiKeys } from './ar/api-keys';
import { bills } from './ar/bills';
import { imports } from './ar/imports';
import { map } from './ar/map';
import { profile } from './ar/profile';
import { schedules } from './ar/schedules';
import { team } from './ar/team';
import { timeline } from './ar/timeline';
import { tracking } from './ar/tracking';
import { trips } from './ar/trips';
import { webhooks } from './ar/webhooks';
import { arHome } from './ar-home';
import type { Labels } from './labels';

/** A plural label has six forms, separated by `||||`: for 0, 1, 2, 3 to 10, 11 to 99, and the rest. */
export const ar: Labels = {
  ...arHome,
  addresses,
  apiKeys,
  bills,
  imports,
  map,
  profile,
  schedules,
  team,
  timeline,
  tracking,
  trips,
  webhooks,
};
