import type { mongo } from 'mongoose';
import { accountsAndContracts } from './001-accounts-and-contracts.js';
import { shipmentsAndLedger } from './002-shipments-and-ledger.js';
import { billsAndPayouts } from './003-bills-and-payouts.js';
import { adminConsole } from './004-console.js';
import { contactMessages } from './005-contact-messages.js';
import { liveAndReminders } from './006-live-and-reminders.js';
import { runningContracts } from './007-running-contracts.js';
import { production } from './008-production.js';
import { importsAndAddresses } from './009-imports-and-addresses.js';
import { teamsAndKeys } from './010-teams-and-keys.js';
import { webhooks } from './011-webhooks.js';
import { ratingsAndMessages } from './012-ratings-and-messages.js';
import { pricesAndLanes } from './013-prices-and-lanes.js';
import { coveredMoney } from './014-covered-money.js';
import { raters } from './015-raters.js';
import { fairShares } from './016-fair-shares.js';
import { webhookAuthors } from './017-webhook-authors.js';
import { ledgerCheck } from './018-ledger-check.js';
import { searchWords } from './019-search-words.js';
import { references } from './020-references.js';
import { mainLanes } from './021-main-lanes.js';
import { standingOffers } from './022-standing-offers.js';
import { writersAndReferences } from './023-writers-and-references.js';
import { lapsedLoads } from './024-lapsed-loads.js';
import { stops } from './025-stops.js';
import { orders } from './026-orders.js';
import { proposals } from './027-proposals.js';
import { tenders } from './028-tenders.js';
import { channels } from './029-channels.js';
import { today } from './030-today.js';
import { loadBoard } from './031-load-board.js';
import { tables } from './032-tables.js';
import { backOffice } from './033-back-office.js';
import { syncing } from './034-syncing.js';
import { filters } from './035-filters.js';

interface Migration {
  name: string;
  up: (db: mongo.Db) => Promise<void>;
}

/** In order. A released migration is never edited, and each must be safe to run again after a crash. */
export const MIGRATIONS: Migration[] = [
  { name: '001-accounts-and-contracts', up: accountsAndContracts },
  { name: '002-shipments-and-ledger', up: shipmentsAndLedger },
  { name: '003-bills-and-payouts', up: billsAndPayouts },
  { name: '004-console', up: adminConsole },
  { name: '005-contact-messages', up: contactMessages },
  { name: '006-live-and-reminders', up: liveAndReminders },
  { name: '007-running-contracts', up: runningContracts },
  { name: '008-production', up: production },
  { name: '009-imports-and-addresses', up: importsAndAddresses },
  { name: '010-teams-and-keys', up: teamsAndKeys },
  { name: '011-webhooks', up: webhooks },
  { name: '012-ratings-and-messages', up: ratingsAndMessages },
  { name: '013-prices-and-lanes', up: pricesAndLanes },
  { name: '014-covered-money', up: coveredMoney },
  { name: '015-raters', up: raters },
  { name: '016-fair-shares', up: fairShares },
  { name: '017-webhook-authors', up: webhookAuthors },
  { name: '018-ledger-check', up: ledgerCheck },
  { name: '019-search-words', up: searchWords },
  { name: '020-references', up: references },
  { name: '021-main-lanes', up: mainLanes },
  { name: '022-standing-offers', up: standingOffers },
  { name: '023-writers-and-references', up: writersAndReferences },
  { name: '024-lapsed-loads', up: lapsedLoads },
  { name: '025-stops', up: stops },
  { name: '026-orders', up: orders },
  { name: '027-proposals', up: proposals },
  { name: '028-tenders', up: tenders },
  { name: '029-channels', up: channels },
  { name: '030-today', up: today },
  { name: '031-load-board', up: loadBoard },
  { name: '032-tables', up: tables },
  { name: '033-back-office', up: backOffice },
  { name: '034-syncing', up: syncing },
  { name: '035-filters', up: filters },
];
