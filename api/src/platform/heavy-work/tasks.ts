import type { Allocation } from '../../domain/contracts/allocation.js';
import type { Drawing } from '../input/images.js';
import type { SheetOrder, tableIn } from '../input/sheets/read-sheet.js';
import type { CappedLanes } from './capped-allocation.js';

/** What a helper process can do. Each loads its own libraries, which are large. */
export const TASKS = {
  tableIn: async (order: SheetOrder): ReturnType<typeof tableIn> =>
    (await import('../input/sheets/read-sheet.js')).tableIn(order),
  redraw: async (drawing: Drawing): Promise<Buffer> => (await import('../input/images.js')).redraw(drawing),
  allocateWithinCap: async (lanes: CappedLanes): Promise<Allocation> =>
    (await import('./capped-allocation.js')).allocateWithinCap(lanes),
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
