import type { Query } from '@tanstack/react-query';
import { confirmSession } from '../../../shared/api/confirm-session';
import { queryClient } from '../../../shared/api/query-client';

export const GATHER_MS = 300;
/** What somebody is deciding on or typing in must not change, or vanish, under their hands. */
const AT_WORK = '[aria-modal=true], form:focus-within';

/** The `meta` of a read that cannot wait for that, such as the conversation that is being typed in. */
export const AT_ONCE = { isReadAtOnce: true };

let timer: number | undefined;

/** A read under way may have left before the change, so it is waited for and then repeated. */
export function mustWait(): boolean {
  return queryClient.isFetching() + queryClient.isMutating() > 0 || document.querySelector(AT_WORK) !== null;
}

function isUrgent({ meta }: Query): boolean {
  return meta?.isReadAtOnce === true;
}

export function cancelRefresh(): void {
  window.clearTimeout(timer);
  timer = undefined;
}

/** A read under way may have left before the change, so it is dropped and made again. */
export async function refreshAtOnce(): Promise<void> {
  await queryClient.cancelQueries({ predicate: isUrgent });
  await queryClient.invalidateQueries({ predicate: isUrgent });
}

/** Reads the user and all else that is on the screen again: once, however often it is asked for meanwhile. */
export function refreshSoon(): void {
  timer ??= window.setTimeout(() => {
    timer = undefined;
    if (mustWait()) refreshSoon();
    else
      void Promise.all([
        queryClient.invalidateQueries({ predicate: (query) => !isUrgent(query) }),
        confirmSession(),
      ]);
  }, GATHER_MS);
}
