import { useStore } from '../../../shared/state/store';
import { installOfferStore } from './install-offer';

/** Only Safari has `standalone`. On a phone or a tablet it offers no prompt, and no push outside the Home Screen. */
export function isIosTab(): boolean {
  return 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
}

/** Without a prompt, the person has to do it by hand. */
export function useInstall(): { isOffered: boolean; prompt?: () => void } {
  const offer = useStore(installOfferStore);
  if (!offer) return { isOffered: isIosTab() };
  return {
    isOffered: true,
    prompt() {
      // An offer serves once. After a refusal the browser makes another.
      installOfferStore.set(undefined);
      void offer.prompt();
    },
  };
}
