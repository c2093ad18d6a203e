import { bids } from './ar/bids';
import { callOffs } from './ar/call-offs';
import { contracts } from './ar/contracts';
import { credit } from './ar/credit';
import { fleet } from './ar/fleet';
import { notifications } from './ar/notifications';
import { offers } from './ar/offers';
import { running } from './ar/running';
import { shipments } from './ar/shipments';
import { arPublic } from './ar-public';
import type { enHome } from './en-home';

export const arHome: typeof enHome = {
  ...arPublic,
  bids,
  callOffs,
  contracts,
  credit,
  fleet,
  notifications,
  offers,
  running,
  shipments,
};
