import { connect } from 'node:net';
import { text } from 'node:stream/consumers';

const ANSWER_WITHIN_MS = 20_000;
const USUAL_PORT = 3310;

/** `unscanned` when the daemon is away, hangs, or drops a stream that is too large for it. */
export type Verdict = 'clean' | 'infected' | 'unscanned';

function lengthOf(bytes: number): Buffer {
  const header = Buffer.alloc(4);
  header.writeUInt32BE(bytes);
  return header;
}

/** Asks ClamAV's daemon about a file, by its INSTREAM command. */
export async function scan(clamdUrl: string, bytes: Buffer, withinMs = ANSWER_WITHIN_MS): Promise<Verdict> {
  const { protocol, hostname, port, pathname } = new URL(clamdUrl);
  const address =
    protocol === 'unix:'
      ? { path: pathname }
      : { host: hostname.replace(/^\[|]$/g, ''), port: Number(port) || USUAL_PORT };
  const socket = connect({ ...address, signal: AbortSignal.timeout(withinMs) });
  socket.write(Buffer.concat([Buffer.from('zINSTREAM\0'), lengthOf(bytes.length)]));
  socket.write(bytes);
  socket.write(lengthOf(0));
  const answer = await text(socket).catch(() => '');
  if (answer === 'stream: OK\0') return 'clean';
  return answer.endsWith(' FOUND\0') ? 'infected' : 'unscanned';
}
