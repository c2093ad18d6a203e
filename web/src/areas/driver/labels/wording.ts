import { SECOND_MS } from '@domain/core/calendar';
import type { DriverLanguage } from '@domain/core/language';
import { createStore } from '../../../shared/state/store';
import { keepCatalogue, keptCatalogue } from '../offline/kept-catalogues';
import { languagesOf } from '../offline/kept-trip';
import { keptStore, signalStore } from '../open-trip';
import { type DriverLabels, en } from './en';

/** For this long the page would sooner show no words than the wrong language's. */
const PATIENCE_MS = 3 * SECOND_MS;

interface Wording {
  language: DriverLanguage;
  labels: DriverLabels;
  /** The language that is wanted, and could not be fetched. */
  missing?: DriverLanguage;
  isPending?: boolean;
}

/** English is part of the page, so there is always something to fall back on. */
export const wordingStore = createStore<Wording>({ language: 'en', labels: en, isPending: true });

/** The language on its way. It is forgotten when another is wanted, so that a late answer changes nothing. */
let awaited: DriverLanguage | undefined;

function stopWaiting(): void {
  wordingStore.set({ ...wordingStore.get(), isPending: false });
}

/** What is on the screen, or at an opening the next best language that the phone has. */
async function fallback(): Promise<Wording> {
  for (const language of wordingStore.get().isPending ? languagesOf(keptStore.get()) : []) {
    const labels = language === 'en' ? en : await keptCatalogue(language);
    if (labels) return { language, labels };
  }
  return wordingStore.get();
}

async function showWanted(): Promise<void> {
  const [kept, shown] = [keptStore.get(), wordingStore.get()];
  const [language = 'en'] = languagesOf(kept);
  // The trip may yet name a language, and then the phone's would have been fetched for nothing.
  const isKnown = kept.trip ?? kept.chosenLanguage ?? kept.givenLanguage ?? signalStore.get() !== 'unknown';
  if (!isKnown || language === awaited) return;
  awaited = language;
  const isAtHand = language === shown.language;
  const labels = isAtHand ? shown.labels : language === 'en' ? en : await keepCatalogue(language);
  const wording = labels ? { language, labels } : { ...(await fallback()), missing: language };
  if (awaited !== language) return;
  wordingStore.set({ ...wording, isPending: false });
  // Lets the next round of sending try it again.
  if (!labels) awaited = undefined;
}

export function followLanguage(): void {
  for (const store of [keptStore, signalStore]) store.subscribe(() => void showWanted());
  setTimeout(stopWaiting, PATIENCE_MS);
  void showWanted();
}
