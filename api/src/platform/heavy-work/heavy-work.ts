import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { SECOND_MS } from '../../domain/core/calendar.js';
import { Refusal } from '../../domain/errors.js';
import { currentCaller } from '../fairness/caller.js';
import { Turns } from '../fairness/turns.js';
import { Helper, type Order, type Outcome } from './helper.js';
import type { InputOf, ResultOf, TaskName } from './tasks.js';

const IDLE_MS = 30 * SECOND_MS;

/** Reads files and solves tenders away from the event loop, within limits of time and memory. */
@Injectable()
export class HeavyWork implements OnApplicationShutdown {
  timeLimitMs = 30 * SECOND_MS;
  /** One caller never has both helpers. */
  private readonly turns = new Turns({ atOnce: 2, perCaller: 1, mayWait: 20 });
  private readonly idle = new Map<Helper, NodeJS.Timeout>();

  onApplicationShutdown(): void {
    for (const helper of this.idle.keys()) this.wake(helper).end();
  }

  /** A file that breaks a limit is refused at `field`. */
  async run<Name extends TaskName>(task: Name, input: InputOf<Name>, field: string): Promise<ResultOf<Name>> {
    const outcome = await this.turns.take(currentCaller(), () => this.perform({ task, input }));
    if ('result' in outcome) return outcome.result as ResultOf<Name>;
    if ('refusal' in outcome) throw new Refusal(outcome.refusal.key, outcome.refusal.fields);
    throw 'fault' in outcome ? new Error(outcome.fault) : Refusal.at(field, 'file_too_complex');
  }

  private async perform(order: Order): Promise<Outcome> {
    const waiting = [...this.idle.keys()].find(({ isAlive }) => isAlive);
    const helper = waiting ? this.wake(waiting) : new Helper();
    const outcome = await helper.perform(order, this.timeLimitMs);
    this.idle.set(
      helper,
      setTimeout(() => this.wake(helper).end(), IDLE_MS),
    );
    return outcome;
  }

  private wake(helper: Helper): Helper {
    clearTimeout(this.idle.get(helper));
    this.idle.delete(helper);
    return helper;
  }
}
