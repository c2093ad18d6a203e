import { addresses } from './ar/addresses';
import { apiKeys } from './ar/api-keys';
import { bills } from './ar/bills';
import { counters } from './ar/counters';
import { guidance } from './ar/guidance';
import { imports } from './ar/imports';
import { map } from './ar/map';
import { messages } from './ar/messages';
import { profile } from './ar/profile';
import { ratings } from './ar/ratings';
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
  counters,
  guidance,
  imports,
  map,
  messages,
  profile,
  ratings,
  schedules,
  team,
  timeline,
  tracking,
  trips,
  webhooks,
};
