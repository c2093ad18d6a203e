import { queryClient } from './query-client';

// The keys of the reads that a command of another subject can outdate. Offers are cached under their deal's key.
export const CONTRACTS = 'contracts';
export const SHIPMENTS = 'shipments';
export const CREDIT = 'credit';
export const NOTIFICATIONS = 'notifications';
/** Begins the key of every list of the market's loads. */
export const OPEN_LOADS = [SHIPMENTS, 'open'];

export function refreshContracts(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [CONTRACTS] });
}

export async function refreshShipments(): Promise<void> {
  await Promise.all([SHIPMENTS, CREDIT].map((key) => queryClient.invalidateQueries({ queryKey: [key] })));
}
