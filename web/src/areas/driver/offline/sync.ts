import { DAY_MS } from '@domain/core/calendar';
import { forgetDocuments } from './kept-documents';
import { hasReportsToSend, proofOf, unsentIncidentsOf, withDeadLink, withTrip } from './kept-trip';
import { fetchTrip, sendIncident, sendReport } from './trip-api';
import { isSameMove } from './trip-progress';
import { changeKept, forgetKept, readAllKept, readKept } from './trip-store';

/** The tag under which the browser wakes the service worker when the signal is back. */
export const BACKGROUND_SYNC_TAG = 'send-reports';

const FORGET_AFTER_MS = 45 * DAY_MS;

async function sendIncidents(token: string): Promise<boolean> {
  for (const incident of unsentIncidentsOf(await readKept(token))) {
    const outcome = await sendIncident(token, incident);
    if (outcome.kind === 'later') return false;
    await changeKept(token, (latest) => {
      if (outcome.kind === 'dead') return withDeadLink(latest);
      const others = latest.incidents?.filter(({ key }) => key !== incident.key) ?? [];
      if (outcome.kind === 'refused')
        return { ...latest, incidents: [...others, { ...incident, isRefused: true }] };
      return { ...withTrip(latest, outcome.data.data), incidents: others };
    });
  }
  return true;
}

async function sendInOrder(token: string): Promise<boolean> {
  // First, since they are the more urgent, and a delivered trip takes none.
  if (!(await sendIncidents(token))) return false;
  const kept = await readKept(token);
  const [report] = kept.waiting;
  if (!report || !hasReportsToSend(kept)) return true;

  const outcome = await sendReport(token, report, proofOf(report, kept));
  if (outcome.kind === 'later') return false;
  // A report leaves the phone only here, once the server has answered for it.
  await changeKept(token, (latest) => {
    if (outcome.kind === 'dead') return withDeadLink(latest);
    if (outcome.kind === 'refused') return { ...latest, refusal: outcome.reason };
    const waiting = latest.waiting.filter((each) => !isSameMove(each, report));
    return { ...withTrip(latest, outcome.data.data), waiting };
  });
  return sendInOrder(token);
}

/**
 * Resolves to false if something must be tried again. The lock spares the driver's data when two tabs
 * and the service worker all try at once. Plain http has no locks, and there the server drops the repeats.
 */
export async function sendWaiting(token: string): Promise<boolean> {
  return 'locks' in navigator ? navigator.locks.request(token, () => sendInOrder(token)) : sendInOrder(token);
}

export async function sendAllWaiting(): Promise<boolean> {
  const due = (await readAllKept()).filter(
    (kept) => hasReportsToSend(kept) || unsentIncidentsOf(kept).length > 0,
  );
  const results = await Promise.all(due.map(({ token }) => sendWaiting(token)));
  return results.every(Boolean);
}

/** Resolves to whether the server answered. */
export async function refreshTrip(token: string): Promise<boolean> {
  const outcome = await fetchTrip(token);
  if (outcome.kind === 'done') await changeKept(token, (kept) => withTrip(kept, outcome.data));
  if (outcome.kind === 'dead') {
    await changeKept(token, withDeadLink);
    await forgetDocuments(token);
  }
  return outcome.kind === 'done' || outcome.kind === 'dead';
}

/** A trip with anything unsent is never forgotten. */
export async function forgetOldTrips(openToken: string): Promise<void> {
  for (const { token, waiting, heardAtMs = 0 } of await readAllKept()) {
    const isOld = Date.now() - heardAtMs > FORGET_AFTER_MS;
    if (isOld && waiting.length === 0 && token !== openToken)
      await Promise.all([forgetKept(token), forgetDocuments(token)]);
  }
}
