import shell from '../../areas/shell/labels.ar';
import apiKeys from '../../features/accounts/api-keys/labels.ar';
import profile from '../../features/accounts/profile/labels.ar';
import billing from '../../features/billing/labels.ar';
import contractOffers from '../../features/contracts/contract-offers/labels.ar';
import contracts from '../../features/contracts/contracts/labels.ar';
import runningContracts from '../../features/contracts/running-contracts/labels.ar';
import network from '../../features/core/network/labels.ar';
import notifications from '../../features/core/notifications/labels.ar';
import offers from '../../features/core/offers/labels.ar';
import sheets from '../../features/core/sheets/labels.ar';
import fleet from '../../features/fleet/labels.ar';
import addresses from '../../features/freight/addresses/labels.ar';
import callOffs from '../../features/freight/call-offs/labels.ar';
import laneAlerts from '../../features/freight/lane-alerts/labels.ar';
import documents from '../../features/freight/load-documents/labels.ar';
import map from '../../features/freight/map/labels.ar';
import orders from '../../features/freight/orders/labels.ar';
import priceGuide from '../../features/freight/price-guide/labels.ar';
import proposals from '../../features/freight/proposals/labels.ar';
import questions from '../../features/freight/questions/labels.ar';
import schedules from '../../features/freight/schedules/labels.ar';
import shipmentOffers from '../../features/freight/shipment-offers/labels.ar';
import shipments from '../../features/freight/shipments/labels.ar';
import tracking from '../../features/freight/tracking/labels.ar';
import trips from '../../features/freight/trips/labels.ar';
import imports from '../../features/integrations/imports/labels.ar';
import webhooks from '../../features/integrations/webhooks/labels.ar';
import ledger from '../../features/ledger/labels.ar';
import messages from '../../features/trust/messages/labels.ar';
import ratings from '../../features/trust/ratings/labels.ar';
import type en from './product.en';

export default [
  notifications,
  sheets,
  network,
  offers,
  ledger,
  fleet,
  profile,
  apiKeys,
  contracts,
  contractOffers,
  runningContracts,
  map,
  addresses,
  laneAlerts,
  priceGuide,
  shipments,
  shipmentOffers,
  orders,
  documents,
  questions,
  proposals,
  callOffs,
  schedules,
  trips,
  tracking,
  ratings,
  messages,
  billing,
  imports,
  webhooks,
  shell,
] as const satisfies typeof en;
