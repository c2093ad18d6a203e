import { bids } from './en/bids';
import { callOffs } from './en/call-offs';
import { contracts } from './en/contracts';
import { credit } from './en/credit';
import { fleet } from './en/fleet';
import { notifications } from './en/notifications';
import { offers } from './en/offers';
import { running } from './en/running';
import { shipments } from './en/shipments';
import { enPublic } from './en-public';

/** All that the client's and the carrier's home pages may use. */
export const enHome = {
  ...enPublic,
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
