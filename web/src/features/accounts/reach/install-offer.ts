import { createStore } from '../../../shared/state/store';

interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

export const installOfferStore = createStore<InstallOffer | undefined>(undefined);

/** The browser makes its offer once, and often before the page that shows it has loaded. */
export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (offer) => {
    offer.preventDefault();
    installOfferStore.set(offer as InstallOffer);
  });
  addEventListener('appinstalled', () => installOfferStore.set(undefined));
}
