import { join } from 'node:path';
import { mongo } from 'mongoose';
import { launch, type LocalServer } from '../../src/cli/local/launch.js';
import { MONGODB, REPLICA_SET } from '../../src/cli/local/mongodb.js';
import { until } from '../rig/processes.js';
import { Switchboard } from './switchboard.js';

type Member = Omit<LocalServer, 'url'>;

/** Uncompressed, so that the switchboard can tell who is calling. */
const MEMBER: typeof MONGODB = {
  ...MONGODB,
  argumentsFor: (...address) => [
    ...MONGODB.argumentsFor(...address),
    '--networkMessageCompressors',
    'disabled',
  ],
};

/** A replica set of three members on loopback. */
export class Cluster {
  readonly uri: string;
  readonly client: mongo.MongoClient;

  private constructor(
    private readonly dir: string,
    private readonly members: Member[],
    readonly switchboard: Switchboard,
  ) {
    this.uri = `mongodb://${switchboard.hosts.join()}/luban?replicaSet=${REPLICA_SET}`;
    this.client = new mongo.MongoClient(this.uri, {
      serverSelectionTimeoutMS: 60_000,
      heartbeatFrequencyMS: 500,
    });
  }

  static async start(dir: string): Promise<Cluster> {
    const started: Member[] = [];
    while (started.length < 3)
      started.push(await launch(MEMBER, join(dir, `mongodb-${started.length}`), { say: console.log }));
    const switchboard = new Switchboard();
    for (const { port } of started) await switchboard.add(port);
    const members = switchboard.hosts.map((host, _id) => ({ _id, host }));
    const first = new mongo.MongoClient(`mongodb://${members[0]?.host ?? ''}/?directConnection=true`);
    await first
      .db('admin')
      .command({ replSetInitiate: { _id: REPLICA_SET, members } })
      .finally(() => first.close());
    const cluster = new Cluster(dir, started, switchboard);
    await cluster.isWhole();
    return cluster;
  }

  isWhole(): Promise<void> {
    return until(
      'the set has two secondaries',
      async () => (await this.states()).filter((state) => state === 'SECONDARY').length === 2,
      500,
    );
  }

  async primary(): Promise<number> {
    return (await this.states()).indexOf('PRIMARY');
  }

  async killMember(index: number): Promise<void> {
    await this.members[index]?.stop('SIGKILL');
  }

  async startMember(index: number): Promise<void> {
    this.members[index] = await launch(MEMBER, join(this.dir, `mongodb-${index}`), {
      port: this.members[index]?.port,
    });
  }

  async stop(): Promise<void> {
    await this.client.close();
    await Promise.all(this.members.map((member) => member.stop()));
    this.switchboard.stop();
  }

  private async states(): Promise<string[]> {
    const { members } = (await this.client.db('admin').command({ replSetGetStatus: 1 })) as {
      members: { stateStr: string }[];
    };
    return members.map(({ stateStr }) => stateStr);
  }
}
