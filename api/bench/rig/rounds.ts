import autocannon from 'autocannon';
import type { Server } from './processes.js';

export type Requests = { path: string; headers: Record<string, string> }[];

/** Answers how long each request took, in milliseconds. Any answer but 200 ends the benchmark. */
export function load(
  { origin }: Server,
  requests: Requests,
  connections: number,
  seconds: number,
): Promise<number[]> {
  const durations: number[] = [];
  let next = 0;
  return new Promise((resolve, reject) => {
    const setupRequest = (request: autocannon.Request): autocannon.Request => ({
      ...request,
      ...requests[next++ % requests.length],
    });
    const options = {
      url: origin,
      connections,
      duration: seconds,
      timeout: 60,
      requests: [{ setupRequest }],
    };
    autocannon(options, (error: Error | null, result) => {
      if (error ?? result.errors + result.non2xx > 0)
        reject(error ?? new Error(`${requests[0]?.path ?? ''} did not always answer 200`));
      else resolve(durations);
    }).on('response', (_client, _status, _bytes, milliseconds) => durations.push(milliseconds));
  });
}

/** After a round each to warm up, the two take turns, so that neither gets the machine's better moments. */
export async function inTurns<Round>(
  count: number,
  one: () => Promise<Round>,
  other: () => Promise<Round>,
): Promise<[Round, Round][]> {
  const rounds: [Round, Round][] = [];
  while (rounds.length <= count) rounds.push([await one(), await other()]);
  return rounds.slice(1);
}

export function answerOf({ origin }: Server, { path, headers }: Requests[number]): Promise<unknown> {
  return fetch(origin + path, { headers }).then((response) => response.json());
}
