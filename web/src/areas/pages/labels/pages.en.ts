import apiKeys from '../../../features/accounts/api-keys/labels.en';
import company from '../../../features/accounts/company/labels.en';
import secondFactor from '../../../features/accounts/second-factor/labels.en';
import billing from '../../../features/billing/labels.en';
import reports from '../../../features/billing/reports/labels.en';
import runningContracts from '../../../features/contracts/running-contracts/labels.en';
import tenders from '../../../features/contracts/tenders/labels.en';
import network from '../../../features/core/network/labels.en';
import addresses from '../../../features/freight/addresses/labels.en';
import emptyTrucks from '../../../features/freight/empty-trucks/labels.en';
import laneAlerts from '../../../features/freight/lane-alerts/labels.en';
import loadBoard from '../../../features/freight/load-board/labels.en';
import documents from '../../../features/freight/load-documents/labels.en';
import map from '../../../features/freight/map/labels.en';
import priceGuide from '../../../features/freight/price-guide/labels.en';
import proposals from '../../../features/freight/proposals/labels.en';
import questions from '../../../features/freight/questions/labels.en';
import schedules from '../../../features/freight/schedules/labels.en';
import tracking from '../../../features/freight/tracking/labels.en';
import imports from '../../../features/integrations/imports/labels.en';
import webhooks from '../../../features/integrations/webhooks/labels.en';
import messages from '../../../features/trust/messages/labels.en';
import ratings from '../../../features/trust/ratings/labels.en';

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
