import type { AuthProvider } from 'react-admin';
import { type AdminDuty, servesAt } from '@domain/accounts/admin-duties';
import { leaveSession, sessionStore } from '../../../shared/api/session';
import type { en } from '../i18n/en';

export type Permission =
  keyof typeof en.actions | 'changeSettings' | 'openQueueBoard' | 'importStatement' | 'downloadBankFile';

/** Whose work each action is. The server refuses by its own rule, so this only decides what is shown. */
const WORK: Record<Exclude<AdminDuty, 'support'>, Permission[]> = {
  all: [
    'changeSettings',
    'openQueueBoard',
    'inviteAdmin',
    'revokeInvitation',
    'setDuty',
    'removeSecondFactor',
  ],
  finance: [
    'setTerms',
    'receipt',
    'refund',
    'adjust',
    'creditNote',
    'confirmTopUp',
    'refuseTopUp',
    'markPaid',
    'markFailed',
    'runPayouts',
    'downloadBankFile',
    'importStatement',
    'creditLine',
    'ignoreLine',
    'settleCards',
    'approveRequest',
    'declineRequest',
    'withdrawRequest',
  ],
  operations: [
    'verify',
    'unverify',
    'block',
    'unblock',
    'requireReset',
    'grantHybrid',
    'edit',
    'postalAddress',
    'archive',
    'restore',
    'broadcast',
    'cancelShipments',
    'swap',
    'approvePaper',
    'sendBackPaper',
    'postFor',
    'acceptFor',
    'stepFor',
  ],
};

function deskOf(action: string): AdminDuty {
  const desks = Object.keys(WORK) as (keyof typeof WORK)[];
  return desks.find((desk) => WORK[desk].some((each) => each === action)) ?? 'support';
}

export function isMyWork(action: string): boolean {
  return servesAt(deskOf(action), sessionStore.get()?.adminDuty);
}

/** Signing in belongs to the public site. The route above the console admits only admins, and the API client ends a session on a 401. */
export const authProvider: AuthProvider = {
  login: () => Promise.resolve(),
  checkAuth: () => Promise.resolve(),
  checkError: () => Promise.resolve(),
  logout: () => Promise.resolve().then(leaveSession),
  canAccess: ({ action }) => Promise.resolve(isMyWork(action)),
};
