import { AsyncLocalStorage } from 'node:async_hooks';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import mongoose, { type Connection } from 'mongoose';
import { Counter } from 'prom-client';
import type { Clock } from '../clock.js';
import { RequestMetrics } from '../http/request-metrics.js';
import { OpenTransaction, openTransaction } from './open-transaction.js';

mongoose.set('transactionAsyncLocalStorage', true);

/** Goes around the work of a transaction, inside it. */
export type Wrapper = <T>(work: () => Promise<T>) => Promise<T>;

const currentCommand = new AsyncLocalStorage<{ wrap?: Wrapper; hasBegun?: boolean } | undefined>();

/** The `updated_at` of what is written now. All that one transaction writes has the same. */
export function stampOf(clock: Clock): Date {
  const transaction = openTransaction.getStore();
  return transaction ? (transaction.stamp ??= clock.now()) : clock.now();
}

/** Marks a method whose writes are sound only together with its caller's. Called outside a transaction, it throws. */
export function InTransaction(): MethodDecorator {
  return (prototype, name, descriptor: PropertyDescriptor) => {
    const method = descriptor.value as (...args: unknown[]) => unknown;
    descriptor.value = function (this: unknown, ...args: unknown[]): unknown {
      if (!openTransaction.getStore())
        throw new Error(`${prototype.constructor.name}.${String(name)} needs a transaction`);
      return method.apply(this, args);
    };
  };
}

@Injectable()
export class Transactions {
  private readonly started: Counter;
  private readonly retried: Counter;

  constructor(
    @InjectConnection() private readonly connection: Connection,
    { registry }: RequestMetrics,
  ) {
    this.started = new Counter({
      name: 'luban_transactions_total',
      help: 'Transactions begun.',
      registers: [registry],
    });
    this.retried = new Counter({
      name: 'luban_transactions_retried_total',
      help: 'Those that had to run again.',
      registers: [registry],
    });
  }

  /**
   * Commits all of `work` or none of it, joining the caller's transaction if there is one.
   * After a conflict `work` runs again, so it must load what it needs itself, await one query
   * at a time, and touch nothing but the database. A command's answer must follow from what
   * `work` returns, since that is all that a repeat under the same Idempotency-Key gets.
   */
  run<T>(work: () => Promise<T>): Promise<T> {
    if (openTransaction.getStore()) return work();
    const command = currentCommand.getStore();
    // An Idempotency-Key would guard only the first of two, so every command is held to one, with a key or without.
    if (command?.hasBegun)
      throw new Error('A command has one transaction. Its other steps must be `repeatable`');
    if (command) command.hasBegun = true;
    const wrap = command?.wrap;

    let attempts = 0;
    this.started.inc();
    return this.connection
      .transaction(
        () => {
          if (++attempts === 2) this.retried.inc();
          const attempt = new OpenTransaction();
          return openTransaction.run(attempt, async () => {
            const result = await (wrap ? wrap(work) : work());
            await attempt.finishWriting();
            return result;
          });
        },
        { readConcern: { level: 'snapshot' }, writeConcern: { w: 'majority' } },
      )
      .catch((error: unknown) => {
        // One that was rolled back does not count.
        if (command) command.hasBegun = false;
        throw error;
      });
  }

  /** Allows `handle` one transaction, and has `wrap` go around it. */
  asCommand<T>(handle: () => T, wrap?: Wrapper): T {
    return currentCommand.run({ wrap }, handle);
  }

  /** For steps of a command that are safe to repeat by themselves, and are not its one transaction. */
  repeatable<T>(steps: () => Promise<T>): Promise<T> {
    return currentCommand.run(undefined, steps);
  }
}
