import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { findFreePort } from '../../src/cli/local/launch.js';
import { PACKAGE_ROOT } from '../../src/platform/package-root.js';

export const CLI_ENTRY = join(PACKAGE_ROOT, 'dist/api/cli/main.js');
const PATIENCE_MS = 180_000;
const TICK_MS = 10;

export type Settings = Record<string, string>;

const children = new Set<ChildProcess>();
process.once('exit', () => children.forEach((child) => child.kill('SIGKILL')));

/** Repeats a check until it is true. Every wait has this limit, so a run always stops by itself. */
export async function until(
  what: string,
  check: () => Promise<boolean> | boolean,
  everyMs = 50,
): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await check())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(everyMs);
  }
}

/** With that of the helper processes that it has started. */
export async function residentMbOf({ pid }: ChildProcess): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const own = rows.filter(([id, parent]) => id === pid || parent === pid);
  return (own.reduce((sum, [, , kilobytes = 0]) => sum + kilobytes, 0) * 1_024) / 1e6;
}

/** A Node program of ours. It gets only the given settings, so none of the caller's servers can reach it. */
export class Process {
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;

  constructor(args: string[], settings: Settings) {
    const { PATH, HOME, XDG_CACHE_HOME } = process.env;
    // Logs are written as in production, and thrown away.
    this.child = spawn(process.execPath, args, {
      env: { PATH, HOME, XDG_CACHE_HOME, ...settings },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    children.add(this.child);
    this.exited = once(this.child, 'exit').finally(() => children.delete(this.child));
  }

  get isRunning(): boolean {
    return children.has(this.child);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.child.kill(signal);
    await this.exited;
  }

  /** On all its threads, since it started. Only Linux says so finely enough. */
  async processorMs(): Promise<number> {
    const stat = await readFile(`/proc/${String(this.child.pid)}/stat`, 'utf8');
    const [user, system] = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 13);
    return (Number(user) + Number(system)) * TICK_MS;
  }

  residentMb(): Promise<number> {
    return residentMbOf(this.child);
  }

  /** The most memory that the process had while `work` ran. */
  async peakMbDuring(work: () => Promise<unknown>): Promise<number> {
    let peak = await this.residentMb();
    const sampler = setInterval(() => void this.residentMb().then((mb) => (peak = Math.max(peak, mb))), 250);
    await work().finally(() => clearInterval(sampler));
    return Math.max(peak, await this.residentMb());
  }
}

export interface Server {
  process: Process;
  origin: string;
  port: number;
}

/** Starts a program that listens on loopback, and waits until it is ready. */
export async function startServer(args: string[], settings: Settings, fixedPort?: number): Promise<Server> {
  const port = fixedPort ?? (await findFreePort());
  const origin = `http://127.0.0.1:${port}`;
  const started = new Process(args, {
    PUBLIC_URL: origin,
    ...settings,
    HOST: '127.0.0.1',
    PORT: String(port),
  });
  await until(
    `${args.join(' ')} is ready`,
    async () => {
      if (!started.isRunning) throw new Error(`${args.join(' ')} stopped before it was ready`);
      return (await fetch(`${origin}/health/ready`).catch(() => undefined))?.ok === true;
    },
    200,
  );
  return { process: started, origin, port };
}
