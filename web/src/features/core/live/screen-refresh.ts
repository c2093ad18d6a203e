import type { Query } from '@tanstack/react-query';
import { confirmSession } from '../../../shared/api/confirm-session';
import { SHIPMENTS } from '../../../shared/api/deal-reads';
import { queryClient } from '../../../shared/api/query-client';
import type { Shipment } from '../../../shared/api/types';

export const GATHER_MS = 300;
/** What somebody is deciding on or typing in must not change, or vanish, under their hands. */
const AT_WORK = '[aria-modal=true], form:focus-within';

/** The `meta` of a read that cannot wait for that, such as the conversation that is being typed in. */
export const AT_ONCE = { isReadAtOnce: true };

let timer: number | undefined;
/** The deals that each change since the last refresh has named. */
const pending: (string[] | undefined)[] = [];

/** A read under way may have left before the change, so it is waited for and then repeated. */
export function mustWait(): boolean {
  return queryClient.isFetching() + queryClient.isMutating() > 0 || document.querySelector(AT_WORK) !== null;
}

function isUrgent({ meta }: Query): boolean {
  return meta?.isReadAtOnce === true;
}

/**
 * A change of other deals leaves a load's own reads as they are, unless it is one truck of an order. Those have its id
 * second in their key. A read that has it later, such as its carriers' scorecards, draws on other deals too.
 */
function isOutdated({ queryKey: [, id] }: Query, dealIds: string[] | undefined): boolean {
  const load = queryClient.getQueryData<Shipment>([SHIPMENTS, id]);
  return !dealIds || !load || load.order !== undefined || dealIds.includes(load._id);
}

export function cancelRefresh(): void {
  window.clearTimeout(timer);
  timer = undefined;
  pending.length = 0;
}

/** A read under way may have left before the change, so it is dropped and made again. */
async function refreshAtOnce(dealIds: string[] | undefined): Promise<void> {
  const predicate = (query: Query): boolean => isUrgent(query) && isOutdated(query, dealIds);
  await queryClient.cancelQueries({ predicate });
  await queryClient.invalidateQueries({ predicate });
}

function refreshNow(): void {
  const dealIds = pending.every((ids) => ids !== undefined) ? pending.flat() : undefined;
  cancelRefresh();
  void queryClient.invalidateQueries({
    predicate: (query) => !isUrgent(query) && isOutdated(query, dealIds),
  });
  if (!dealIds) void confirmSession();
}

function refreshWhenFree(): void {
  timer = window.setTimeout(() => (mustWait() ? refreshWhenFree() : refreshNow()), GATHER_MS);
}

/** Reads again what these deals bear on, or else the user and the whole screen: once, however often it is asked for meanwhile. */
export function refreshScreen(dealIds?: string[]): void {
  void refreshAtOnce(dealIds);
  if (pending.push(dealIds) === 1) refreshWhenFree();
}
