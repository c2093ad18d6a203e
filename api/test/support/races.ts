import { AsyncLocalStorage } from 'node:async_hooks';
import { Transactions } from '../../src/platform/database/transactions.js';

/** Set within a request, and within what a test calls itself. The workers' jobs have none, and never wait. */
const caller = new AsyncLocalStorage();
let gate;

/** Holds each racer at the start of its transaction until all the others are there too, or have ended. */
class Gate {
  waiting = [];
  mostAtOnce = 0;

  constructor(racers) {
    this.running = racers;
  }

  pass() {
    return new Promise((open) => {
      this.waiting.push(open);
      this.openIfAllAreHere();
    });
  }

  leave() {
    this.running -= 1;
    this.openIfAllAreHere();
  }

  openIfAllAreHere() {
    if (this.waiting.length < this.running) return;
    this.mostAtOnce = Math.max(this.mostAtOnce, this.waiting.length);
    for (const open of this.waiting.splice(0)) open();
  }
}

/** The real transactions, which during a race all take their snapshot before any of them writes. */
export class GatedTransactions extends Transactions {
  asCommand(handle, wrap) {
    return asCaller(() => super.asCommand(handle, wrap));
  }

  run(work) {
    if (!caller.getStore()) return super.run(work);
    let isFirstAttempt = true;
    return super.run(async () => {
      const current = isFirstAttempt && gate;
      isFirstAttempt = false;
      if (current) {
        // A transaction's snapshot is that of its first read.
        await this.connection.model('OutboxRow').exists({});
        await current.pass();
      }
      return caller.run(false, work);
    });
  }
}

/** Racers stand for calls to different API processes, which share no line. */
export function gated(Turns) {
  return class extends Turns {
    take(account, work) {
      return gate ? work() : super.take(account, work);
    }
  };
}

/** For a sweep or a service that a test calls itself, so that it can take part in a race. */
export function asCaller(call) {
  return caller.run(true, call);
}

/** As `Promise.all`, for calls that have just been started. Those that reach a transaction overlap in it. */
export async function race(calls, { leastOverlap = 2 } = {}) {
  const current = (gate = new Gate(calls.length));
  try {
    const results = await Promise.all(calls.map((call) => call.finally(() => current.leave())));
    if (current.mostAtOnce < leastOverlap) throw new Error('The calls did not overlap, so this was no race');
    return results;
  } finally {
    gate = undefined;
  }
}
