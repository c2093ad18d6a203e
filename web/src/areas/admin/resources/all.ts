import { balances, clients, partners } from './accounts';
import { admins } from './admins';
import { approvals } from './approvals';
import { audit } from './audit';
import { bills } from './bills';
import { cardPayments } from './card-payments';
import { colleagues } from './colleagues';
import { companyPapers } from './company-papers';
import { contactMessages } from './contact-messages';
import { contracts } from './contracts';
import { drivers, trucks } from './fleet';
import { invoices } from './invoices';
import { messageDeliveries } from './message-deliveries';
import { notifications } from './notifications';
import { contractOffers, offers, orderOffers } from './offers';
import { payouts } from './payouts';
import { proposals } from './proposals';
import { receipts } from './receipts';
import type { ResourceOf } from './resource';
import { shipments } from './shipments';
import { statementLines } from './statement-lines';
import { tenders } from './tenders';
import { topUps } from './top-ups';

const MARKET = [shipments, offers, orderOffers, proposals, contracts, contractOffers, tenders];
const PARTIES = [partners, companyPapers, clients, colleagues, drivers, trucks, admins];
const MONEY = [balances, topUps, statementLines, cardPayments, receipts, bills, invoices, payouts, approvals];
const LOGS = [notifications, messageDeliveries, contactMessages, audit];

/** A definition only takes rows in, so `never` admits one of any kind. */
export const RESOURCES: ResourceOf<never>[] = [...MARKET, ...PARTIES, ...MONEY, ...LOGS];
