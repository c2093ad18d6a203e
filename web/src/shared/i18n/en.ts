import { addresses } from './en/addresses';
import { apiKeys } from './en/api-keys';
import { bills } from './en/bills';
import { counters } from './en/counters';
import { guidance } from './en/guidance';
import { imports } from './en/imports';
import { map } from './en/map';
import { messages } from './en/messages';
import { profile } from './en/profile';
import { ratings } from './en/ratings';
import { schedules } from './en/schedules';
import { team } from './en/team';
import { timeline } from './en/timeline';
import { tracking } from './en/tracking';
import { trips } from './en/trips';
import { webhooks } from './en/webhooks';
import { enHome } from './en-home';

/** One file for each feature. `||||` separates a label's singular from its plural. */
export const en = {
  ...enHome,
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
