import { api } from '../../../shared/api/client';
import { asSeen, at, useCommand } from '../../../shared/api/commands';
import { refreshContracts, refreshShipments } from '../../../shared/api/deal-reads';
import type { Command } from '../../../shared/api/types';
import type { Offer } from './offer';

export type CounterAnswer = keyof typeof VERBS;

const ON_LOAD = { path: '/api/v0.1/shipment-offers', refresh: refreshShipments } as const;
const ON_ORDER = { path: '/api/v0.1/order-offers', refresh: refreshShipments } as const;
const ON_CONTRACT = { path: '/api/v0.1/contract-offers', refresh: refreshContracts } as const;
const VERBS = { accept_counter: 'accept-counter', decline_counter: 'decline-counter' } as const;

function routesOf(offer: Offer): typeof ON_LOAD | typeof ON_ORDER | typeof ON_CONTRACT {
  if ('orderId' in offer) return ON_ORDER;
  return 'shipmentId' in offer ? ON_LOAD : ON_CONTRACT;
}

export function useCounter(offer: Offer): Command<{ priceOffered: string }> {
  const { path, refresh } = routesOf(offer);
  return useCommand('counterOffers.done.counter', refresh, (body): Promise<unknown> =>
    api.PUT(`${path}/counter/{id}`, asSeen(offer, body)),
  );
}

export function useAnswerCounter(offer: Offer, answer: CounterAnswer): Command<void> {
  const { path, refresh } = routesOf(offer);
  return useCommand(`counterOffers.done.${answer}`, refresh, (): Promise<unknown> =>
    api.PUT(`${path}/${VERBS[answer]}/{id}`, asSeen(offer, {})),
  );
}

export function useRejectOffer(offer: Offer): Command<string | undefined> {
  const { path, refresh } = routesOf(offer);
  return useCommand('offers.done.reject', refresh, (reason): Promise<unknown> =>
    api.PUT(`${path}/reject/{id}`, asSeen(offer, { reason })),
  );
}

export function withdrawOffer(offer: Offer): Promise<unknown> {
  return api.DELETE(`${routesOf(offer).path}/{id}`, {
    params: { ...at(offer), query: { expectedVersion: offer.version } },
  });
}

export function useWithdrawOffer(offer: Offer): Command<unknown> {
  return useCommand('offers.done.withdraw', routesOf(offer).refresh, () => withdrawOffer(offer));
}
