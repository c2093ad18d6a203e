import { toId } from '../../src/platform/database/ids.js';
import { Caller, ok } from './caller.js';
import { PASSWORD } from './luban.js';
import { addTruck } from './shipments.js';

let serial = 0;

export function newNumber() {
  return `+968${92_000_000 + ++serial}`;
}

export function plain(text) {
  return text.replace(/[\u2068\u2069]/g, '');
}

/** The steps that tests of phones keep needing. */
export function phonesOf(luban, providers) {
  const phones = {
    async codeFor(phoneNumber) {
      await ok(luban.visitor.post('/auth/request-code', { phoneNumber }));
      await luban.jobsDone();
      return /\d{6}/.exec(
        providers.whatsapp.to(phoneNumber).findLast(({ name }) => name === 'luban_code').text,
      )[0];
    },
    registering: (phoneNumber, code, fields) =>
      luban.visitor.post('/auth/register-by-phone', {
        phoneNumber,
        code,
        firstName: 'Test',
        lastName: 'Owner',
        ...fields,
      }),
    signingIn: (phoneNumber, code) => luban.visitor.post('/auth/authenticate-code', { phoneNumber, code }),
    async ownerDriver(fields) {
      const number = newNumber();
      const user = await ok(phones.registering(number, await phones.codeFor(number), fields));
      return Object.assign(new Caller(luban.url, user), { number });
    },
    async withTruck(owner) {
      const [driver] = await ok(owner.get('/drivers/my-drivers'));
      return Object.assign(owner, { rig: { truckId: (await addTruck(owner))._id, driverId: driver._id } });
    },
    async verify(caller) {
      const number = caller.user.phoneNumber;
      await ok(
        caller.put('/profile/verify-phone', {
          code: await phones.codeFor(number),
          currentPassword: PASSWORD,
        }),
      );
      return Object.assign(caller, { number });
    },
    async allowPush(caller) {
      const subscription = providers.push.subscribe();
      await ok(caller.put('/profile/push', subscription));
      return subscription.endpoint;
    },
    /** What a provider has brought to an address once all is sent, codes aside. */
    async heard(channel, address) {
      await luban.jobsDone();
      return providers[channel].to(address).filter(({ text }) => !/code/.test(text));
    },
    async later(ms) {
      await luban.jobsDone();
      luban.clock.advance(ms);
      await luban.jobsDone();
    },
    async logOf(filter) {
      await luban.jobsDone();
      const query = {
        purpose: { $ne: 'code' },
        ...filter,
        ...(filter.userId && { userId: toId(filter.userId) }),
      };
      const rows = await luban.db
        .collection('message_deliveries')
        .find(query)
        .sort({ created_at: 1, _id: 1 })
        .toArray();
      return rows.map(({ channel, status, reason }) => [channel, status, reason].filter(Boolean).join(' '));
    },
  };
  return phones;
}
