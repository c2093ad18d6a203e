import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';

/** How a driver of ours names itself in its first message. A member does not. */
const APPLICATION = 'nodejs';

interface Line {
  to: string;
  /** A member names itself in its heartbeats and its calls for votes. */
  from?: string;
  isApplication?: boolean;
  /** It has lost bytes, so nothing more can pass. */
  isBroken?: boolean;
  ends: Socket[];
}

/** Stands before each member of a replica set on loopback, so that one can be cut off from the others. */
export class Switchboard {
  readonly hosts: string[] = [];
  private readonly servers: Server[] = [];
  private readonly lines = new Set<Line>();
  private isolated?: string;

  /** Answers the address by which the member is to be known. */
  async add(port: number): Promise<string> {
    const server = createServer({ noDelay: true });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    server.on('connection', (caller) =>
      this.join(caller, connect({ port, host: '127.0.0.1', noDelay: true }), host),
    );
    this.servers.push(server);
    this.hosts.push(host);
    return host;
  }

  /** What passes between it and its peers vanishes, with no error at either end. Applications still reach it. */
  isolate(index: number): void {
    this.isolated = this.hosts[index];
  }

  heal(): void {
    this.isolated = undefined;
    for (const line of this.lines) if (line.isBroken) this.drop(line);
  }

  stop(): void {
    for (const server of this.servers) server.close();
    for (const line of this.lines) this.drop(line);
  }

  private join(caller: Socket, member: Socket, to: string): void {
    const line: Line = { to, ends: [caller, member] };
    this.lines.add(line);
    const pass = (bytes: Buffer, end: Socket): void => {
      if (this.isolated && !line.isApplication && [line.to, line.from].includes(this.isolated))
        line.isBroken = true;
      if (!line.isBroken) end.write(bytes);
    };
    caller.on('data', (bytes: Buffer) => {
      line.isApplication ??= bytes.includes(APPLICATION);
      if (!line.isApplication) line.from ??= this.hosts.find((host) => host !== to && bytes.includes(host));
      pass(bytes, member);
    });
    member.on('data', (bytes: Buffer) => pass(bytes, caller));
    for (const end of line.ends) end.on('error', () => undefined).on('close', () => this.drop(line));
  }

  private drop(line: Line): void {
    this.lines.delete(line);
    for (const end of line.ends) end.destroy();
  }
}
