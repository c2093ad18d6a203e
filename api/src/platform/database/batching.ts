import DataLoader from 'dataloader';
import { openTransaction } from './open-transaction.js';

const MOST_AT_ONCE = 100;

/**
 * Lets the callers of one turn of the event loop share a query. Nothing is kept, so each gets what was stored after
 * it asked. A transaction reads by itself, since it has a snapshot of its own.
 */
export function sharedRead<Key, Value>(
  read: (keys: readonly Key[]) => Promise<Value[]>,
): (key: Key) => Promise<Value> {
  const loader = new DataLoader(read, {
    cache: false,
    maxBatchSize: MOST_AT_ONCE,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });
  return async (key) => (openTransaction.getStore() ? ((await read([key]))[0] as Value) : loader.load(key));
}
