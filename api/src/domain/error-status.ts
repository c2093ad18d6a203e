import { ACCOUNT_ERROR_STATUS } from './accounts/account-errors.js';
import { BILLING_ERROR_STATUS } from './billing/billing-errors.js';
import { CONTRACT_ERROR_STATUS } from './contracts/contract-errors.js';
import { CORE_ERROR_STATUS } from './core/core-errors.js';
import { FLEET_ERROR_STATUS } from './fleet/fleet-errors.js';
import { FREIGHT_ERROR_STATUS } from './freight/freight-errors.js';
import { IMPORT_ERROR_STATUS } from './integrations/imports/import-errors.js';
import { WEBHOOK_ERROR_STATUS } from './integrations/webhooks/webhook-errors.js';
import { LEDGER_ERROR_STATUS } from './ledger/ledger-errors.js';
import { TRUST_ERROR_STATUS } from './trust/trust-errors.js';

/** Every reason the product can refuse a request, with the HTTP status it is answered under. */
export const ERROR_STATUS = {
  ...CORE_ERROR_STATUS,
  ...LEDGER_ERROR_STATUS,
  ...FLEET_ERROR_STATUS,
  ...ACCOUNT_ERROR_STATUS,
  ...CONTRACT_ERROR_STATUS,
  ...FREIGHT_ERROR_STATUS,
  ...TRUST_ERROR_STATUS,
  ...BILLING_ERROR_STATUS,
  ...IMPORT_ERROR_STATUS,
  ...WEBHOOK_ERROR_STATUS,
} as const;

export function isErrorKey(value: unknown): value is keyof typeof ERROR_STATUS {
  return typeof value === 'string' && Object.hasOwn(ERROR_STATUS, value);
}
