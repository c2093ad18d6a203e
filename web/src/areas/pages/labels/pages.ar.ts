import apiKeys from '../../../features/accounts/api-keys/labels.ar';
import company from '../../../features/accounts/company/labels.ar';
import secondFactor from '../../../features/accounts/second-factor/labels.ar';
import billing from '../../../features/billing/labels.ar';
import reports from '../../../features/billing/reports/labels.ar';
import runningContracts from '../../../features/contracts/running-contracts/labels.ar';
import tenders from '../../../features/contracts/tenders/labels.ar';
import network from '../../../features/core/network/labels.ar';
import addresses from '../../../features/freight/addresses/labels.ar';
import emptyTrucks from '../../../features/freight/empty-trucks/labels.ar';
import laneAlerts from '../../../features/freight/lane-alerts/labels.ar';
import loadBoard from '../../../features/freight/load-board/labels.ar';
import documents from '../../../features/freight/load-documents/labels.ar';
import map from '../../../features/freight/map/labels.ar';
import priceGuide from '../../../features/freight/price-guide/labels.ar';
import proposals from '../../../features/freight/proposals/labels.ar';
import questions from '../../../features/freight/questions/labels.ar';
import schedules from '../../../features/freight/schedules/labels.ar';
import tracking from '../../../features/freight/tracking/labels.ar';
import imports from '../../../features/integrations/imports/labels.ar';
import webhooks from '../../../features/integrations/webhooks/labels.ar';
import messages from '../../../features/trust/messages/labels.ar';
import ratings from '../../../features/trust/ratings/labels.ar';

export default [
  apiKeys,
  billing,
  reports,
  runningContracts,
  tenders,
  network,
  addresses,
  laneAlerts,
  loadBoard,
  emptyTrucks,
  documents,
  map,
  priceGuide,
  proposals,
  questions,
  schedules,
  tracking,
  imports,
  webhooks,
  messages,
  ratings,
  secondFactor,
  company,
] as const;
