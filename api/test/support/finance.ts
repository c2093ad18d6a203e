import { LedgerService } from '../../src/modules/ledger/ledger.service.js';
import { newId, toId } from '../../src/platform/database/ids.js';
import { ok } from './caller.js';
import { PASSWORD } from './luban.js';

export const VAT_NUMBER = 'OM1100000001';
export const IBAN = 'OM810180000001299123456';

/** What tests of bills add to a market: terms, plain charges, and a clock that outruns the 30 days of a token. */
export function financeOf(luban, market) {
  const ledger = () => luban.app.get(LedgerService);
  const chargeOrder = (client, carrier, priceBaisa, reference) => ({
    key: `contract:${newId()}`,
    kind: 'contract_fee',
    subjectId: newId(),
    reference,
    clientId: toId(client.id),
    carrierId: toId(carrier.id),
    lines: [{ kind: 'contract_fee', priceBaisa }],
    rates: {
      commissionBps: 800,
      vatBps: 500,
      isCarrierVatRegistered: Boolean(carrier.vatNumber),
      carrierVatNumber: carrier.vatNumber,
    },
  });
  return {
    async onTerms(account, creditLimit = 5_000) {
      await ok(
        market.admin.put(`/admin/users/set-terms/${account.id}`, {
          isContracted: true,
          creditLimit,
          reason: 'Agreed',
        }),
      );
      return account;
    },
    setIban: (carrier) => ok(carrier.put('/profile', { iban: IBAN, currentPassword: PASSWORD })),
    charge: (client, carrier, priceBaisa, reference = 'CT-000001') =>
      ledger().charge(chargeOrder(client, carrier, priceBaisa, reference)),
    async moveTo(instant, { exactly = false } = {}) {
      await luban.db.collection('sessions').updateMany({}, { $set: { expiresAt: new Date('2100-01-01') } });
      luban.clock.moveTo(new Date(instant));
      luban.clock.stoppedAt = exactly ? new Date(instant) : undefined;
    },
  };
}

export function billsOf(caller, query) {
  return ok(caller.get('/bills/my-bills', query));
}
