import { ApiError } from '../../../shared/api/api-error';
import { api, dataOf } from '../../../shared/api/client';
import { at } from '../../../shared/api/commands';
import type { Command, Shipment } from '../../../shared/api/types';
import type { LabelKey } from '../../../shared/i18n/labels';
import { useShipmentCommand } from './shipment-commands';

/** What moves by itself. Every other field that a reader is given counts as a term, a new one too. */
const NOT_TERMS = new Set<string>([
  'version',
  'updated_at',
  'numberOffers',
  'numberPendingOffers',
  'numberOrderOffers',
  'numberCounteredOffers',
  'order',
  'documents',
  'position',
  'arrival',
  'clocks',
  'proposalTurns',
  'client',
  'carrier',
] satisfies (keyof Shipment)[]);

function termsOf(shipment: Shipment): string {
  return JSON.stringify(
    Object.entries<unknown>(shipment).filter(([name, value]) => value !== undefined && !NOT_TERMS.has(name)),
  );
}

export function haveSameTerms(one: Shipment, other: Shipment): boolean {
  return termsOf(one) === termsOf(other);
}

export class TermsChanged extends ApiError {
  readonly current: Shipment;

  constructor(current: Shipment) {
    super(409, { error: 'shipment_changed' });
    this.current = current;
  }
}

export async function sendOnTerms<Answer>(
  shown: Shipment,
  send: (shipment: Shipment) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await send(shown);
  } catch (error) {
    if (!(error instanceof ApiError) || error.message !== 'shipment_changed') throw error;
    const current = await dataOf(api.GET('/api/v0.1/shipments/{id}', { params: at(shown) }));
    if (current.version === shown.version || !haveSameTerms(current, shown)) throw new TermsChanged(current);
    return sendOnTerms(current, send);
  }
}

/**
 * A carrier's command, which holds for as long as the terms that it was shown. The version also rises with edits that a
 * carrier cannot see, and after one of those the command is sent again.
 */
export function useCommandOnTerms<Input, Answer>(
  shown: Shipment,
  success: LabelKey,
  send: (input: Input, shipment: Shipment) => Promise<Answer>,
): Command<Input, Answer> {
  return useShipmentCommand(success, (input) => sendOnTerms(shown, (shipment) => send(input, shipment)));
}
