import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findClamd } from '../../../scripts/lib/clamav.js';
import { scan } from '../../src/platform/input/virus-scanner.js';
import { ok, refused } from '../support/caller.js';
import { pdf } from '../support/files.js';
import { useLuban } from '../support/luban.js';
import { plan, postLoad, useMarket } from '../support/shipments.js';
import { eventually } from '../support/waiting.js';

const MARK = 'LUBAN-TEST-SIGNATURE-7f3a';
const folder = mkdtempSync(join(tmpdir(), 'luban-clamd-'));
const clamdUrl = `unix://${folder}/clamd.sock`;

let daemon;
beforeAll(async () => {
  writeFileSync(join(folder, 'test.ndb'), `Luban.Test:0:*:${Buffer.from(MARK).toString('hex')}\n`);
  const settings = [
    `LocalSocket ${folder}/clamd.sock`,
    `DatabaseDirectory ${folder}`,
    'StreamMaxLength 1M',
    'Foreground yes',
  ];
  writeFileSync(join(folder, 'clamd.conf'), `${settings.join('\n')}\n`);
  daemon = spawn(findClamd() ?? 'clamd', ['--config-file', join(folder, 'clamd.conf')], { stdio: 'ignore' });
  await eventually(async () => expect(await scan(clamdUrl, Buffer.from('plain'))).toBe('clean'));
});
afterAll(() => {
  daemon.kill('SIGKILL');
  rmSync(folder, { recursive: true });
});

const luban = useLuban({ settings: { CLAMD_URL: clamdUrl } });
const market = useMarket(luban);

let client, load;
beforeEach(async () => {
  client = await market.client();
  load = await postLoad(client);
});

const adding = (file) => client.post('/load-documents/create', { shipmentId: load._id, file });

test('an infected upload is refused at its field, whatever its route, and is not stored', async () => {
  await ok(adding(pdf('clean')));
  const before = await luban.storedFiles();
  await refused(adding(pdf(MARK)), 400, 'file_infected', 'file');
  await refused(
    client.post('/top-ups/create', { amount: 5, bankReference: 'A1', slipFile: pdf(MARK) }),
    400,
    'file_infected',
    'slipFile',
  );
  await refused(
    client.post('/shipments/import', { file: new File([MARK], 'loads.csv') }),
    400,
    'file_infected',
    'file',
  );
  expect(await luban.storedFiles()).toEqual(before);
});

test('a file that the daemon drops as too large counts as unscanned', async () => {
  await refused(adding(pdf('x'.repeat(3_000_000))), 503, 'scanner_unavailable', 'file');
});

test('a daemon that hangs leaves a file unscanned, also over TCP', async () => {
  const silent = createServer((socket) => socket.resume().on('error', () => undefined)).listen(
    0,
    '127.0.0.1',
  );
  await once(silent, 'listening');
  expect(await scan(`tcp://127.0.0.1:${silent.address().port}`, Buffer.from('plain'), 100)).toBe('unscanned');
  silent.close();
});

test("without the daemon nothing is taken but a delivery's photo", async () => {
  const carrier = await market.carrier();
  const trip = await plan(client, carrier);
  daemon.kill('SIGKILL');
  await once(daemon, 'exit');
  await refused(adding(pdf('clean')), 503, 'scanner_unavailable', 'file');
  expect((await market.deliver(carrier, trip)).status).toBe('completed');
});
