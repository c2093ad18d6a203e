import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { condaExecutable } from '../../src/cli/local/conda.js';
import { lockFolder } from '../../src/cli/local/folder-lock.js';
import { findFreePort } from '../../src/cli/local/launch.js';
import { outputOf } from '../../src/cli/local/program.js';
import { spawnTethered } from '../../src/cli/local/tethered-process.js';
import { eventually } from './waiting.js';

const SEAWEEDFS = { title: 'SeaweedFS', executable: 'weed', condaPackage: 'seaweedfs' };
const KEYS = { accessKeyId: 'test-key', secretAccessKey: 'test-secret' };

async function findWeed() {
  const runs = (executable) => outputOf(executable, ['version']);
  const weed = (await runs('weed')) ? 'weed' : await condaExecutable(SEAWEEDFS, runs, () => undefined);
  if (!weed)
    throw new Error(
      'These tests need weed, of SeaweedFS, on the PATH, or micromamba, mamba or conda to install it.',
    );
  return weed;
}

/** A real S3 server on loopback, which checks signatures, with one empty bucket. */
export async function startBucket() {
  const [weed, dir] = [await findWeed(), await mkdtemp(join(tmpdir(), 'luban-s3-'))];
  const identity = {
    name: 'luban',
    credentials: [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  await writeFile(join(dir, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = new Set();
  while (ports.size < 8) ports.add(await findFreePort());
  const portNames = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
    `${part}.port`,
    `${part}.port.grpc`,
  ]);
  const command = [
    ...[
      weed,
      'server',
      '-ip=127.0.0.1',
      '-dir=.',
      '-master.telemetry=false',
      '-master.peers=none',
      '-master.volumeSizeLimitMB=32',
    ],
    ...[
      '-volume.preStopSeconds=0',
      '-s3',
      '-s3.config=s3.json',
      '-s3.port.iceberg=0',
      '-s3.localSocket=s3.sock',
      '-filer.localSocket=filer.sock',
    ],
    ...[...ports].map((port, index) => `-${portNames[index]}=${port}`),
  ];
  const lock = await lockFolder(dir, 0);
  const server = spawnTethered(command, { cwd: dir, logFile: join(dir, 'server.log'), lock });

  const url = `http://127.0.0.1:${[...ports][0]}/luban`;
  const client = new AwsClient({ ...KEYS, service: 's3', region: 'us-east-1', retries: 0 });
  await eventually(async () => {
    if (!server.isRunning()) return;
    expect([200, 409]).toContain((await client.fetch(url, { method: 'PUT' })).status);
    expect((await client.fetch(`${url}/ready`, { method: 'PUT', body: 'x' })).status).toBe(200);
  });
  const stop = async () => {
    await server.stop();
    await lock.release();
    await rm(dir, { recursive: true, force: true });
  };
  if (!server.isRunning()) {
    const log = await readFile(join(dir, 'server.log'), 'utf8');
    await stop();
    // Any outgoing connection can take one of the ports before the server has bound it.
    if (log.includes('address already in use')) return startBucket();
    throw new Error(`SeaweedFS stopped:\n${log}`);
  }
  await client.fetch(`${url}/ready`, { method: 'DELETE' });
  return {
    settings: { S3_URL: url, S3_ACCESS_KEY_ID: KEYS.accessKeyId, S3_SECRET_ACCESS_KEY: KEYS.secretAccessKey },
    names: async () =>
      [...(await (await client.fetch(`${url}?list-type=2`)).text()).matchAll(/<Key>(.*?)<\/Key>/g)].map(
        ([, name]) => name,
      ),
    stop,
  };
}
