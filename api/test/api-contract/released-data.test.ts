import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { ok } from '../support/caller.js';
import { pdf } from '../support/files.js';
import { startReceiver } from '../support/receiver.js';
import { addDriver, addTruck, balanceOf, proof } from '../support/shipments.js';
import { changedAnswers, changesBetween } from './checks/answer-changes.js';
import { lostFrom, surfaceOfRunning } from './checks/operator-surface.js';
import { statesNotSeen } from './checks/status-coverage.js';
import { filesIn, keptReleases } from './rig/kept-releases.js';
import { useRestored } from './rig/restored-release.js';

const TIME_LIMIT_MS = 180_000;
const DAY_MS = 86_400_000;

/** The steps run in order on one installation: first what only reads, and then what moves it on. */
const step = (title, body) => test(title, body, TIME_LIMIT_MS);

describe.each(keptReleases())('the backup of $name, restored and migrated', (release) => {
  const { answers, open, tokens } = release;
  const { luban, callers } = useRestored(release);
  const changesAt = (ending) =>
    changedAnswers(
      luban,
      tokens,
      answers.filter(({ path }) => path.endsWith(ending)),
    );
  const expectSoundMoney = async () => expect(await luban.run(['check-ledger'])).toContain('adds up');

  describe('opens whole:', () => {
    step('it has a record in every state, and an answer for every file', () => {
      expect(statesNotSeen(release.openapi, answers)).toEqual([]);
      const served = answers.map(({ path, answer }) => `${path} ${answer.sha256}`);
      const stored = filesIn(release.backup).map(({ name, sha256 }) => `/uploads/${name} ${sha256}`);
      expect(served).toEqual(expect.arrayContaining(stored));
    });

    step('it gives every answer and file that the release gave', async () => {
      expect(await changedAnswers(luban, tokens, answers)).toEqual([]);
    });

    step('its money adds up', expectSoundMoney);

    step('its queues and metrics keep their names', async () => {
      expect(lostFrom(release.offered, await surfaceOfRunning(luban, callers.admin))).toEqual([]);
    });
  });

  describe('shows a planted break:', () => {
    /** Damages a collection as a faulty migration would, and puts it back. */
    async function afterUpdating(name, update, check) {
      const collection = luban.db.collection(name);
      const records = await collection.find({}, { promoteValues: false }).toArray();
      await collection.updateMany({}, update);
      try {
        return await check();
      } finally {
        for (const record of records) await collection.replaceOne({ _id: record._id }, record);
      }
    }

    step('a migration that loses a field', async () => {
      const askForTrip = () => changesAt(`/shipments/${open.tripId}`);
      expect(await afterUpdating('shipments', { $unset: { reference: 1 } }, askForTrip)).toContainEqual(
        expect.stringContaining('as client: body.reference was "PO-17" and is missing'),
      );
      expect(await askForTrip()).toEqual([]);
    });

    step('a migration that changes a balance by one baisa', async () => {
      const damaged = afterUpdating('wallets', { $inc: { balanceBaisa: 1 } }, expectSoundMoney);
      await expect(damaged).rejects.toThrow('The ledger does not add up');
    });

    step('a file with one byte changed', async () => {
      const [{ name }] = filesIn(release.backup);
      const { DATA_DIR } = luban.settings;
      const path = join(
        DATA_DIR,
        (await readdir(DATA_DIR, { recursive: true })).find((each) => each.endsWith(name)),
      );
      const bytes = await readFile(path);
      await writeFile(
        path,
        bytes.map((byte, index) => (index === 0 ? byte ^ 1 : byte)),
      );
      const changes = await changesAt(name).finally(() => writeFile(path, bytes));
      expect(changes).toContainEqual(expect.stringContaining('sha256 was'));
    });

    step('a recording without a record in some state', () => {
      const fewer = answers.filter(({ answer }) => !JSON.stringify(answer).includes('"lapsed"'));
      expect(statesNotSeen(release.openapi, fewer)).toContainEqual(expect.stringMatching(/stage lapsed$/));
    });
  });

  describe('carries on:', () => {
    let receiver;
    beforeAll(async () => (receiver = await startReceiver()));
    afterAll(() => receiver.stop());
    const read = (caller, path) => ok(callers[caller].get(path));

    step('a command that is sent again gets its stored answer, and does not happen twice', async () => {
      const { path, headers, body, answer } = open.repeatable;
      const repeated = await callers.key.with(headers).post(path, body);
      expect(repeated.headers.get('Idempotent-Replayed')).toBe('true');
      expect(changesBetween(answer, repeated)).toEqual([]);
      expect(await changesAt('/shipments/my-shipments')).toEqual([]);
    });

    step('a password, an invitation and a signed file link still open', async () => {
      const { visitor } = callers;
      const { password } = release;
      const signedIn = await ok(
        visitor.post('/auth/authenticate', { email: 'client@example.test', password }),
      );
      const newcomer = { token: open.invitationToken, firstName: 'Anil', lastName: 'Example', password };
      expect(await ok(visitor.post('/invitations/accept', newcomer))).toMatchObject({
        accountId: signedIn._id,
      });

      const { proofFile } = answers.find(({ answer }) => answer.body?.proofFile).answer.body;
      expect((await visitor.open(proofFile)).status).toBe(200);
    });

    step('the work in the outbox is done', async () => {
      const { admin, client } = callers;
      const allNotices = async () =>
        JSON.stringify(await read('admin', '/admin/notifications?range=[0,999]'));
      expect(await luban.waitingJobs()).toHaveLength(release.offered.jobs.length);
      expect(await allNotices()).toContain(open.leaverId);
      const invoicesBefore = await read('client', '/invoices/my-invoices');
      await ok(client.put(`/webhooks/update/${open.webhook._id}`, { url: receiver.url }));
      const waiting = await read('client', `/webhooks/deliveries/${open.webhook._id}?status=pending`);
      await luban.runClockFrom(release.moment);
      await luban.work();
      await luban.jobsDone(admin);

      const signer = new Webhook(open.webhook.secret);
      expect(waiting).not.toEqual([]);
      expect(receiver.events()).toEqual(expect.arrayContaining(waiting.map(({ event }) => event)));
      // The library's own check would refuse the timestamps, which are those of the release's day.
      for (const { body, headers } of receiver.requests) {
        const sentAt = new Date(headers['webhook-timestamp'] * 1_000);
        expect(headers['webhook-signature']).toBe(signer.sign(headers['webhook-id'], sentAt, body));
      }

      const lettersTo = (name) => luban.mailbox.to(`${name}@example.test`).map(({ text }) => text);
      expect(lettersTo('newcomer')).toEqual([expect.stringContaining('/join/')]);
      expect(lettersTo('penniless')).toContainEqual(expect.stringContaining('/reset'));
      expect(lettersTo('rival')).not.toEqual([]);
      expect(lettersTo('finance')).toContainEqual(expect.stringContaining('password'));

      const [imported] = await read('client', `/imports/rows/${open.smallImportId}`);
      const announced = await read('independent', '/notifications/my-notifications');
      expect(announced.map(({ objectId }) => objectId)).toEqual(
        expect.arrayContaining([open.unannouncedLoadId, open.awardedContractId, imported.recordId]),
      );
      expect(await client.notices()).toContain('Closed on Friday.');
      expect(await read('hybrid', '/invoices/my-invoices')).toContainEqual(
        expect.objectContaining({ shipmentId: open.uninvoicedLoadId, taxableAmount: 310 }),
      );
      expect(await read('client', '/invoices/my-invoices')).toMatchObject([
        { isCreditNote: true, taxableAmount: 100 },
        ...invoicesBefore.map((invoice) => ({ ...invoice, updated_at: expect.any(String) })),
      ]);
      expect(await read('independent', `/imports/${open.largeImportId}`)).toMatchObject({
        status: 'done',
        counts: { ready: 0, refused: 0 },
      });
      expect(
        await read('client', `/shipments/my-shipments?contractId=${open.awardedContractId}`),
      ).not.toEqual([]);
      expect(await allNotices()).not.toContain(open.leaverId);
    });

    step('the open trip is delivered by its driver link, and confirmed by the old key', async () => {
      const { visitor, client, carrier, key } = callers;
      const { breakdown } = await read('carrier', `/shipments/${open.tripId}`);
      const [paying, earning] = [await balanceOf(client), await balanceOf(carrier)];
      await ok(visitor.put(`/trips/progress/${open.driverToken}`, { milestone: 'at_drop_off' }));
      await ok(visitor.put(`/trips/deliver/${open.driverToken}`, await proof()));
      await ok(key.put(`/shipments/confirm-delivery/${open.tripId}`));

      expect(await read('visitor', `/tracking/${open.trackingToken}`)).toMatchObject({ status: 'completed' });
      expect(paying.balance - (await balanceOf(client)).balance).toBeCloseTo(breakdown.total, 3);
      expect((await balanceOf(carrier)).earnings - earning.earnings).toBeCloseTo(breakdown.earnings, 3);
    });

    step('the negotiations of a load and of a contract end at their open counter-offers', async () => {
      const { client, carrier, operator } = callers;
      const agree = async (offers, id) => {
        const { counters } = await read('carrier', `/${offers}/${id}`);
        return {
          ...(await ok(carrier.put(`/${offers}/accept-counter/${id}`))),
          price: counters.at(-1).price,
        };
      };

      const bid = await agree('shipment-offers', open.loadOfferId);
      await ok(operator.put(`/shipment-offers/accept/${bid._id}`));
      expect(await read('client', `/shipments/${bid.shipmentId}`)).toMatchObject({
        status: 'planned',
        agreedPrice: bid.price,
      });

      const offer = await agree('contract-offers', open.contractOfferId);
      await ok(client.put(`/contract-offers/proceed-negociation/${offer._id}`));
      await ok(carrier.put(`/contract-offers/sign/${offer._id}`, { signedContractFile: pdf('signed') }));
      expect(
        await ok(client.put(`/contracts/award/${offer.contractId}`, { offerId: offer._id })),
      ).toMatchObject({
        contract: { status: 'ongoing', agreedPrice: offer.price },
      });
    });

    step('the contract month ends with its fee charged and invoiced, and the next begins', async () => {
      const { admin, carrier } = callers;
      const months = async () =>
        (await read('client', `/contracts/performance/${open.monthlyContractId}`)).months;
      const index = (await months()).findIndex(({ fee }) => fee.status === 'held');
      const { endDate, fee } = (await months())[index];
      const rig = {
        truckId: (await addTruck(carrier, { plateNumber: '77 YB' }))._id,
        driverId: (await addDriver(carrier))._id,
      };
      const confirming = carrier.put(`/shipments/confirm-call-off/${open.callOffId}`, rig);
      expect(await ok(confirming)).toMatchObject({ status: 'planned' });

      await luban.runClockFrom(Date.parse(endDate) + DAY_MS);
      await luban.sweep(release.offered.sweeps);
      await luban.jobsDone(admin);

      expect((await months()).slice(index, index + 2)).toMatchObject([
        { fee: { status: 'charged', amount: fee.amount } },
        { fee: { status: 'held' } },
      ]);
      expect(await read('client', '/invoices/my-invoices')).toContainEqual(
        expect.objectContaining({ supplyDate: endDate, taxableAmount: fee.amount }),
      );
    });

    step('a sweep that has lost its name would show', async () => {
      await expect(luban.sweep(['a-forgotten-sweep'])).rejects.toThrow('a-forgotten-sweep failed');
    });

    step('its money still adds up', expectSoundMoney);
  });
});
