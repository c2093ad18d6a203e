import type { mongo } from 'mongoose';
import type { Process } from './processes.js';

/** The drivers' heartbeats, and this measure's own question. */
const NOT_WORK = ['hello', 'isMaster', 'ping', 'serverStatus', 'endSessions'];

export interface Cost {
  serverMs: number;
  databaseMs: number;
  /** Commands that reached MongoDB, each a round trip. A transaction's commit is one. */
  operations: number;
}

interface ServerStatus {
  extra_info: { user_time_us: number; system_time_us: number };
  metrics: { commands: Record<string, { total?: number }> };
}

/** What MongoDB has used since it started. */
export async function databaseUse(db: mongo.Db): Promise<Omit<Cost, 'serverMs'>> {
  const { extra_info: used, metrics } = (await db.admin().serverStatus()) as ServerStatus;
  const work = Object.entries(metrics.commands).filter(([name]) => !NOT_WORK.includes(name));
  return {
    databaseMs: (used.user_time_us + used.system_time_us) / 1_000,
    operations: work.reduce((sum, [, { total = 0 }]) => sum + total, 0),
  };
}

/** The mean cost of the calls that `work` makes, to a server and its database. `work` answers how many it made. */
export async function costPerCall(server: Process, db: mongo.Db, work: () => Promise<number>): Promise<Cost> {
  const use = async (): Promise<Cost> => ({
    ...(await databaseUse(db)),
    serverMs: await server.processorMs(),
  });
  const [before, calls, after] = [await use(), await work(), await use()];
  const mean = (part: keyof Cost): number => (after[part] - before[part]) / calls;
  return { serverMs: mean('serverMs'), databaseMs: mean('databaseMs'), operations: mean('operations') };
}
