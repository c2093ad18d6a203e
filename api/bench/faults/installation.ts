import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { LocalServer } from '../../src/cli/local/launch.js';
import { startRedis } from '../../src/cli/local/redis.js';
import { randomToken } from '../../src/platform/secrets.js';
import { GATEWAY_KEYS, startGateway } from '../../test/support/gateway.js';
import { PASSWORD, senderTo } from '../rig/api.js';
import { CLI_ENTRY, Process, type Server, type Settings, startServer } from '../rig/processes.js';
import { Cluster } from './cluster.js';
import { MailServer } from './mail-server.js';

const ADMIN = 'admin@luban.test';
/** As long as Prometheus waits. */
const SCRAPE_MS = 10_000;

/** Two API processes, two workers, three MongoDB members, Redis and a mail server, and the ways to hurt them. */
export class Installation {
  readonly apis: Server[] = [];
  private readonly workers: Process[] = [];
  private readonly settings: Settings;

  private constructor(
    readonly dir: string,
    readonly cluster: Cluster,
    private redis: LocalServer,
    readonly mail: MailServer,
    private readonly gateway: Awaited<ReturnType<typeof startGateway>>,
  ) {
    this.settings = {
      MONGODB_URI: cluster.uri,
      REDIS_URL: redis.url,
      JWT_SECRET: randomToken(),
      DATA_DIR: dir,
      SMTP_URL: mail.url,
      ...GATEWAY_KEYS,
      THAWANI_URL: gateway.url,
      OPS_PASSWORD: PASSWORD,
      RATE_LIMIT_FACTOR: '1000',
    };
  }

  static async start(dir: string): Promise<Installation> {
    const installation = new Installation(
      dir,
      await Cluster.start(dir),
      await startRedis(join(dir, 'redis'), { say: console.log }),
      await MailServer.start(),
      await startGateway(),
    );
    const { apis, workers, settings } = installation;
    while (apis.length < 2) apis.push(await startServer([CLI_ENTRY, 'serve'], settings));
    while (workers.length < 2) workers.push(new Process([CLI_ENTRY, 'worker'], settings));
    return installation;
  }

  get origins(): string[] {
    return this.apis.map(({ origin }) => origin);
  }

  async adminToken(): Promise<string> {
    const env = { PATH: process.env.PATH, ...this.settings, ADMIN_PASSWORD: PASSWORD };
    await promisify(execFile)(process.execPath, [CLI_ENTRY, 'create-admin', '--email', ADMIN], { env });
    const signIn = {
      method: 'POST',
      path: '/auth/authenticate',
      body: { email: ADMIN, password: PASSWORD },
    } as const;
    return (await senderTo(this.origins[0] ?? '')(signIn)).access_token;
  }

  async killApi(): Promise<void> {
    await this.apis[0]?.process.stop('SIGKILL');
    this.apis[0] = await startServer([CLI_ENTRY, 'serve'], this.settings, this.apis[0]?.port);
  }

  /** One after the other, as a rollout of new settings does. */
  async restartApis(changes: Settings = {}): Promise<void> {
    for (const [index, { process, port }] of this.apis.entries()) {
      await process.stop();
      this.apis[index] = await startServer([CLI_ENTRY, 'serve'], { ...this.settings, ...changes }, port);
    }
  }

  /** NaN if the page does not have it. */
  async metric(name: string): Promise<number> {
    const response = await fetch(`${this.origins[1] ?? ''}/metrics`, {
      headers: { Authorization: `Basic ${btoa(`ops:${PASSWORD}`)}` },
      signal: AbortSignal.timeout(SCRAPE_MS),
    });
    if (!response.ok) throw new Error(`/metrics answered ${response.status}`);
    return Number(new RegExp(`^${name} (\\S+)$`, 'm').exec(await response.text())?.[1]);
  }

  async killWorker(): Promise<void> {
    await this.workers[0]?.stop('SIGKILL');
    this.workers[0] = new Process([CLI_ENTRY, 'worker'], this.settings);
  }

  async emptyRedis(meanwhile: () => Promise<void>): Promise<void> {
    await this.redis.stop();
    await rm(join(this.dir, 'redis'), { recursive: true });
    await meanwhile();
    this.redis = await startRedis(join(this.dir, 'redis'), { port: this.redis.port });
  }

  async stop(): Promise<void> {
    await Promise.all(
      [...this.workers, ...this.apis.map((api) => api.process)].map((each) => each.stop('SIGKILL')),
    );
    await Promise.all([this.cluster.stop(), this.redis.stop(), this.mail.stop()]);
    this.gateway.stop();
  }
}
