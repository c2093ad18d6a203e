import { jest } from '@jest/globals';
import sharp from 'sharp';
import { newId } from '../../src/platform/database/ids.js';
import { HeavyWork } from '../../src/platform/heavy-work/heavy-work.js';
import { Helper } from '../../src/platform/heavy-work/helper.js';
import { ok, refused } from '../support/caller.js';
import { postContract } from '../support/contracts.js';
import { blank, image } from '../support/files.js';
import { registration, useLuban } from '../support/luban.js';
import { eventually } from '../support/waiting.js';

const luban = useLuban();

const TRUCKS = new File(['plateNumber,truckType\n11 AB,flatbed-40ft'], 'trucks.csv');
const previewing = (carrier, file) => carrier.post('/trucks/import', { file, dryRun: true });
const delivering = (carrier, proofFile) =>
  carrier.put(`/shipments/deliver/${newId()}`, { receiverName: 'Nobody', proofFile });

afterEach(() => jest.restoreAllMocks());

test("a phone's 50-megapixel photo is taken, turned upright and kept at 16 megapixels", async () => {
  const client = await luban.client();
  const photo = await image(blank(8160, 6144).jpeg().withMetadata({ orientation: 6 }));
  const { initialContractFile } = await postContract(client, { initialContractFile: photo });
  const { width, height } = await sharp((await client.open(initialContractFile)).bytes).metadata();
  expect([width, height]).toEqual([3554, 4720]);
});

test('a small file that would decode to 294 MB is refused from its header, signed in or not', async () => {
  const run = jest.spyOn(luban.app.get(HeavyWork), 'run');
  const bomb = await image(
    blank(7000, 7000).toColourspace('rgb16').png({ progressive: true, compressionLevel: 1 }),
  );
  await refused(delivering(await luban.carrier(), bomb), 400, 'image_too_large', 'proofFile');
  await refused(
    luban.visitor.post('/auth/register', registration('client', { picture: bomb })),
    400,
    'image_too_large',
    'picture',
  );
  expect(run).not.toHaveBeenCalled();
});

test('a large picture is not decoded for someone who may not act, and is once under a repeated key', async () => {
  const run = jest.spyOn(luban.app.get(HeavyWork), 'run');
  const [carrier, picture] = [await luban.carrier(), await image(blank(4000, 3000).jpeg())];
  await refused(delivering(carrier, picture), 404, 'not_found');
  expect(run).not.toHaveBeenCalled();

  const keyed = carrier.with({ 'Idempotency-Key': 'one-picture' });
  const [first, again] = [
    await ok(keyed.put('/profile', { picture })),
    await ok(keyed.put('/profile', { picture })),
  ];
  expect(again.picture).toBe(first.picture);
  expect(run).toHaveBeenCalledTimes(1);
});

test('a line of ten million commas is refused without being split', async () => {
  const commas = new File([`plateNumber,truckType\n${','.repeat(10_000_000)}`], 'trucks.csv');
  await refused(previewing(await luban.carrier(), commas), 400, 'invalid_spreadsheet', 'file');
});

test('a file that runs out of time is refused, and the next one is read', async () => {
  const carrier = await luban.carrier();
  const heavyWork = luban.app.get(HeavyWork);
  const { timeLimitMs } = heavyWork;
  heavyWork.timeLimitMs = 1;
  const emptyLines = new File([`plateNumber,truckType${'\n'.repeat(99_000)}`], 'trucks.csv');
  await refused(previewing(carrier, emptyLines), 413, 'file_too_complex', 'file');
  heavyWork.timeLimitMs = timeLimitMs;
  expect((await ok(previewing(carrier, TRUCKS))).counts.ready).toBe(1);
});

test("one account's files wait for each other, and another's passes them", async () => {
  const [greedy, other] = [await luban.carrier(), await luban.carrier()];
  let finish;
  const perform = jest.spyOn(Helper.prototype, 'perform').mockImplementationOnce(async function (...order) {
    await new Promise((resolve) => (finish = resolve));
    return this.perform(...order);
  });
  const run = jest.spyOn(luban.app.get(HeavyWork), 'run');
  const picture = await image(blank(4000, 3000).jpeg());
  const picturing = () => greedy.put('/profile', { picture });
  const waiting = [previewing(greedy, TRUCKS), picturing(), picturing()];
  await eventually(() => expect(run).toHaveBeenCalledTimes(3));
  await ok(previewing(other, TRUCKS));
  expect(perform).toHaveBeenCalledTimes(2);
  finish();
  await Promise.all(waiting.map(ok));
});
