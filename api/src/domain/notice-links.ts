import { TENDER_NOTICES } from './contracts/tender-notices.js';
import type { Area } from './core/roles.js';
import { TRUCK_PAPERS } from './fleet/fleet.js';
import { MONEY_MATTERS } from './notice-topics.js';
import type { NoticeKey, NotificationType } from './notices.js';

/** The pages for notices that are about no shipment or contract. */
const PAGES: Record<string, readonly NoticeKey[]> = {
  bills: MONEY_MATTERS,
  trucks: TRUCK_PAPERS.map((paper) => `reminder_${paper}` as const),
  drivers: ['reminder_licenceExpiry'],
  carriers: ['network_joined'],
  'new-requests': ['network_approved'],
  team: ['colleague_joined'],
  integrations: ['api_key_created', 'webhook_disabled'],
  profile: [
    'email_changed',
    'iban_changed',
    'phone_changed',
    'phone_claimed',
    'second_factor_removed',
    'email_ended',
    'push_ended',
    'whatsapp_ended',
    'sms_ended',
    'profile_edited_by_admin',
    'account_verified',
    'verification_lapsed',
    'verification_withdrawn',
    'verification_expired',
    'paper_approved',
    'paper_sent_back',
    'reminder_company_paper',
  ],
};

const CONSOLE_PAGES: Record<string, readonly NoticeKey[]> = {
  'message-deliveries': ['provider_refusing', 'message_cap_reached', 'code_cap_reached'],
  approvals: ['approval_requested', 'approval_granted', 'approval_granted_in_part', 'approval_declined'],
  'card-payments': ['card_payment_doubtful'],
  'company-papers': ['papers_to_review'],
  admins: ['admin_invited', 'admin_duty_changed'],
  settings: ['safeguard_weakened'],
};

/** Where in the web app a notification leads. */
export function linkOf(key: NoticeKey, area: Area, type: NotificationType, objectId: string): string {
  // The types are released, so a tender's notices are of the type `other`.
  if (type === 'other' && Object.hasOwn(TENDER_NOTICES, key)) return `/${area}/tenders/${objectId}`;
  const list = Object.keys(CONSOLE_PAGES).find((name) => CONSOLE_PAGES[name]?.includes(key));
  if (list) return `/admin/${list}`;
  const page = Object.keys(PAGES).find((name) => PAGES[name]?.includes(key));
  if (page && type === 'other' && area !== 'admin') return `/${area}/${page}`;
  return `/${area}/${area === 'carrier' && type === 'shipment' ? 'new-requests' : `${type}s`}/${objectId}`;
}
