import shell from '../../areas/shell/labels.en';
import apiKeys from '../../features/accounts/api-keys/labels.en';
import profile from '../../features/accounts/profile/labels.en';
import billing from '../../features/billing/labels.en';
import contractOffers from '../../features/contracts/contract-offers/labels.en';
import contracts from '../../features/contracts/contracts/labels.en';
import runningContracts from '../../features/contracts/running-contracts/labels.en';
import network from '../../features/core/network/labels.en';
import notifications from '../../features/core/notifications/labels.en';
import offers from '../../features/core/offers/labels.en';
import sheets from '../../features/core/sheets/labels.en';
import fleet from '../../features/fleet/labels.en';
import addresses from '../../features/freight/addresses/labels.en';
import callOffs from '../../features/freight/call-offs/labels.en';
import laneAlerts from '../../features/freight/lane-alerts/labels.en';
import documents from '../../features/freight/load-documents/labels.en';
import map from '../../features/freight/map/labels.en';
import orders from '../../features/freight/orders/labels.en';
import priceGuide from '../../features/freight/price-guide/labels.en';
import proposals from '../../features/freight/proposals/labels.en';
import questions from '../../features/freight/questions/labels.en';
import schedules from '../../features/freight/schedules/labels.en';
import shipmentOffers from '../../features/freight/shipment-offers/labels.en';
import shipments from '../../features/freight/shipments/labels.en';
import tracking from '../../features/freight/tracking/labels.en';
import trips from '../../features/freight/trips/labels.en';
import imports from '../../features/integrations/imports/labels.en';
import webhooks from '../../features/integrations/webhooks/labels.en';
import ledger from '../../features/ledger/labels.en';
import messages from '../../features/trust/messages/labels.en';
import ratings from '../../features/trust/ratings/labels.en';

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
] as const;
